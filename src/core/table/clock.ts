import { storeTracked } from "../commands/commit";
import { repairCards } from "../commands/repair";
import { listen } from "../commands/socket";
import { asActiveGM, asWriter } from "../commands/writer";
import { type ActorModel, syncStatusesOf } from "../data/actor-model";
import { isFromNewerVersion } from "../data/format";
import { type Moment, revise } from "../rules/history";
import { same } from "../rules/same";
import { actorsInPlay, modelsInPlay } from "./actors";
import { momentFor } from "./fight";

/** Whenever time moves or a GM takes over, stores what time has ended and mends whatever was left half written. */
export function watchClock(): void {
  const tick = (): void => void asActiveGM(catchUp);
  Hooks.on("updateWorldTime", tick);
  Hooks.on("canvasReady", tick);
  Hooks.on("userConnected", (user) => user.isGM && takeOver());
  listen("goodbye", (_signal, sender) => sender.isSelf && takeOver());
  takeOver();
}

function takeOver(): void {
  void asWriter(repairCards);
  void asActiveGM(async () => {
    await catchUp();
    // The writer before may have dropped out between an actor's state and its icons.
    for (const actor of actorsInPlay()) {
      if (!isFromNewerVersion(actor)) await syncStatusesOf(actor).catch((error: unknown) => console.error(error));
    }
  });
}

async function catchUp(): Promise<void> {
  // One actor that cannot be written must not stop the clock for the others.
  for (const model of modelsInPlay()) await recordEvent(model, null).catch((error: unknown) => console.error(error));
}

/**
 * Records something that happens to an actor with no card, or with a null event just the passing of time. It writes
 * nothing when nothing changes. Call it from the writer's queue.
 */
export async function recordEvent<State extends object, Event>(
  model: ActorModel<State, Event>,
  event: Event | null,
  at: Moment = momentFor(model.parent),
): Promise<void> {
  if (isFromNewerVersion(model.parent)) return;
  const { tracked, stateRules } = model;
  if (event === null && same(stateRules.elapse(tracked.state, at), tracked.state)) return;
  const next = revise(stateRules, tracked, [{ key: foundry.utils.randomID(), event }], at);
  if (!same(next.state, tracked.state)) await storeTracked(model, tracked.state, next);
}
