/** Reads an actor's stored history without copying it. */
import { keyedEntries, type KeyedEntry } from "../rules/history";
import { type ActorData, modelOf } from "./actor-model";

/** The id of the message behind an entry. For an event that had no card, it is no message's. */
export function cardIdOf({ key }: KeyedEntry<unknown>): string {
  return key.split("/", 1)[0] ?? "";
}

export function entriesOf(actor: Actor.Implementation | null): KeyedEntry<unknown>[] {
  return keyedEntries((modelOf(actor)?._source as ActorData | undefined)?.history ?? []);
}
