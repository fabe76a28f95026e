import { storeTracked } from "../commands/commit";
import { repairCards } from "../commands/repair";
import { asActiveGM } from "../commands/writer";
import type { ActorModel } from "../data/actor-model";
import { type Moment, revise } from "../rules/history";
import { same } from "../rules/same";
import { modelsInPlay } from "./actors";
import { momentFor } from "./fight";

/** Whenever time moves or a GM takes over, stores what time has ended and mends any card left half written. */
export function watchClock(): void {
  const catchUp = (): void =>
    void asActiveGM(async () => {
      await repairCards();
      for (const model of modelsInPlay()) await recordEvent(model, null);
    });
  Hooks.on("updateWorldTime", catchUp);
  Hooks.on("canvasReady", catchUp);
  Hooks.on("userConnected", (user) => user.isGM && catchUp());
  catchUp();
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
  const { tracked, stateRules } = model;
  if (event === null && same(stateRules.elapse(tracked.state, at), tracked.state)) return;
  const next = revise(stateRules, tracked, [{ key: foundry.utils.randomID(), event }], at);
  if (!same(next.state, tracked.state)) await storeTracked(model, next);
}
