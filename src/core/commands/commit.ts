/**
 * Foundry has no transactions. Each actor's update holds its new state, its history and the card's change; the card
 * follows. If a write fails, those before it are taken back. If the writer drops out, `repair.ts` finishes the work.
 */
import type { Effect } from "../cards/card-kind";
import { type CardModel, cardOf } from "../cards/card-model";
import { actorAt, type ActorModel, type Commit, modelOf } from "../data/actor-model";
import { updateState } from "../data/crossing";
import { isFromNewerVersion } from "../data/format";
import { type Options, update } from "../foundry/types";
import { Refusal } from "../refusal";
import { holds, revise, type Revision, type Tracked } from "../rules/history";
import { same } from "../rules/same";
import { nameOf } from "../table/actors";
import { momentFor } from "../table/fight";
import { requireWriter } from "./rights";

interface Change extends Revision<unknown> {
  actor: string;
  /** Whether the actor's history should hold it already. */
  recorded: boolean;
}

interface Write {
  run(): Promise<void>;
  takeBack(): Promise<void>;
}

/** The key of a card's effect in an actor's history. */
export function historyKey(message: ChatMessage.Implementation, effectKey: string): string {
  return `${message.id}/${effectKey}`;
}

/** Whether the card has yet to show this change. */
export function isPending({ card, revision }: Commit): boolean {
  return cardOf(game.messages.get(card))?.revision === revision - 1;
}

export async function commit(card: CardModel, change: Commit, cardOptions: Options = {}): Promise<void> {
  const { kind, state, parent: message } = card;
  requireWriter(message);
  requireKnownFormat(message);
  const next = { ...state, ...change.changes };
  const changes = effectChanges(message, kind.effects(state), kind.effects(next));
  const writes = [...new Set(changes.map(({ actor }) => actor))].flatMap((uuid) => {
    const model = modelOf(actorAt(uuid));
    const own = changes.filter(({ actor }) => actor === uuid);
    return model && !model.commits.some(({ id }) => id === change.id) ? [actorWrite(model, own, change)] : [];
  });

  const done: Write[] = [];
  try {
    for (const write of writes) {
      await write.run();
      done.unshift(write);
    }
    await mustTake(update(message, { system: { ...change.changes, revision: change.revision } }, cardOptions));
  } catch (error) {
    console.warn(error);
    await takeBack(done);
    throw new Refusal("MBEZ.Refusal.NotSaved");
  }
  kind.saved?.(state, next, message);
}

/** A write that cannot be taken back keeps its commit, so the next repair finishes the change instead. */
async function takeBack(writes: readonly Write[]): Promise<void> {
  try {
    for (const write of writes) await write.takeBack();
  } catch (error) {
    console.warn(error);
    throw new Refusal("MBEZ.Refusal.HalfSaved");
  }
}

/** Writing what a newer version saved would drop whatever this one does not know. */
function requireKnownFormat(document: { system?: unknown }): void {
  if (isFromNewerVersion(document)) throw new Refusal("MBEZ.Refusal.Newer");
}

function effectChanges(message: ChatMessage.Implementation, before: Effect[], after: Effect[]): Change[] {
  const find = (effects: Effect[], { key, actor }: Effect): Effect | undefined =>
    effects.find((other) => other.key === key && other.actor === actor);
  const removed = before.filter((effect) => !find(after, effect)).map((effect) => ({ ...effect, event: null }));
  const altered = after.filter((effect) => !same(effect, find(before, effect)));
  return [...removed, ...altered].map((effect) => ({
    ...effect,
    key: historyKey(message, effect.key),
    recorded: find(before, effect) !== undefined,
  }));
}

function actorWrite(model: ActorModel, changes: Change[], change: Commit): Write {
  const { parent: actor, tracked } = model;
  if (!actor.isOwner) throw new Refusal("MBEZ.Refusal.NeedsGM");
  requireKnownFormat(actor);
  if (changes.some(({ key, recorded }) => recorded && !holds(tracked.history, key))) {
    throw new Refusal("MBEZ.Refusal.TooOld", { name: nameOf(actor) });
  }
  const commits = model.commits.filter(isPending);
  const next = revise(model.stateRules, tracked, changes, momentFor(actor));
  return {
    run: () => storeTracked(model, tracked.state, next, { commits: [...commits, change] }),
    takeBack: () => storeTracked(model, next.state, tracked, { commits }),
  };
}

/** `base` is the state that the new one was worked out from. */
export function storeTracked<State extends object, Event>(
  model: ActorModel<State, Event>,
  base: State,
  { state, history }: Tracked<State, Event>,
  more: object = {},
): Promise<void> {
  return mustTake(
    updateState(model, {
      base,
      ours: state,
      changes: { system: { ...model.writeState(state), history, ...more } },
      options: { masterbookReplay: true },
      isThis: (_, { masterbookReplay }) => masterbookReplay === true,
    }),
  );
}

/** Foundry answers an invalid or vetoed update with nothing, rather than with an error. */
async function mustTake(updating: Promise<unknown>): Promise<void> {
  if (!(await updating)) throw new Error("Foundry did not take an update.");
}
