/**
 * Points and wounds are stored as totals, so an update writes over any change that reached the server while it was on
 * its way there. Foundry tells of that change before it confirms the update, and so it can be put back.
 */
import { hooks, type Options } from "../foundry/types";
import { update, updateUnchecked } from "../foundry/update";
import { merged, type Tracked } from "../rules/history";
import { same } from "../rules/same";
import { type ActorModel, modelOf } from "./actor-model";

export interface StateUpdate<State> {
  /** The state that the update was worked out from, and the one that it stores. */
  base: State;
  ours: State;
  changes: object;
  options?: Options;
  /** Knows this update when Foundry tells of it, and the same one from another tab, which is no second change. */
  isThis(changed: Options, options: Options): boolean;
}

/** Gives whether Foundry took the update. */
export async function updateState<State extends object, Event>(
  model: ActorModel<State, Event>,
  request: StateUpdate<State>,
): Promise<boolean> {
  const { parent: actor, stateRules } = model;
  const { base, ours, changes, options } = request;
  const stored = (): State => (modelOf(actor) ?? model).storedState as State;
  let theirs = stored();
  let landed = false;
  const listener = hooks.on("updateActor", ({ uuid }: Actor.Implementation, changed: Options, heard: Options) => {
    if (uuid !== actor.uuid) return;
    landed ||= request.isThis(changed, heard);
    if (!landed) theirs = stored();
  });
  const saved = await updateUnchecked(actor, changes, options).finally(() => Hooks.off("updateActor", listener));
  if (saved && landed && !same(base, theirs)) {
    const system = model.writeState(merged(stateRules, { base, ours, theirs }));
    // The update itself stands, so its caller must not be told that it failed.
    await update(actor, { system }).catch(console.warn);
  }
  return Boolean(saved);
}

/** Foundry answers an invalid or vetoed update with nothing, rather than with an error. */
export async function mustTake(updating: Promise<unknown>): Promise<void> {
  if (!(await updating)) throw new Error("Foundry did not take an update.");
}

/** `base` is the state that the new one was worked out from. */
export function storeTracked<State extends object, Event>(
  model: ActorModel<State, Event>,
  base: State,
  { state, history }: Tracked<State, Event>,
): Promise<void> {
  return mustTake(
    updateState(model, {
      base,
      ours: state,
      changes: { system: { ...model.writeState(state), history } },
      options: { masterbookReplay: true },
      isThis: (_, { masterbookReplay }) => masterbookReplay === true,
    }),
  );
}
