/** Readers for a command's arguments, which come from another client and may be anything. */
import { notYours, Refusal } from "../foundry/refusal";
import { MAX_LABEL, MAX_LIST, MAX_NUMBER } from "../rules/limits";
import { isRecord } from "../rules/same";

export function malformed(): never {
  throw new Refusal("MBEZ.Refusal.Malformed");
}

export function asText(value: unknown): string {
  return typeof value === "string" && value.length <= MAX_LABEL ? value : malformed();
}

export function asInteger(value: unknown): number {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= MAX_NUMBER ? value : malformed();
}

/** One that is left out is off. */
export function asFlag(value: unknown = false): boolean {
  return typeof value === "boolean" ? value : malformed();
}

export function asOneOf<const Value>(choices: readonly Value[], value: unknown): Value {
  return choices.find((choice) => choice === value) ?? malformed();
}

export function asList<Value>(value: unknown, read: (item: unknown) => Value): Value[] {
  return Array.isArray(value) && value.length <= MAX_LIST ? value.map((item) => read(item)) : malformed();
}

export function asRecord(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : malformed();
}

/** What a button adds to its command. It arrives from another client, so it is read with the checks in `args.ts`. */
export type Args = Record<string, unknown>;

/** The actor that a task's argument names, if it is its sender's. The writer may have yet to load a compendium's. */
export async function ownedActor(uuid: unknown, user: User.Implementation): Promise<Actor.Implementation> {
  const actor: unknown = await fromUuid(asText(uuid));
  if (!(actor instanceof Actor)) throw new Refusal("MBEZ.Refusal.CharacterGone");
  if (!actor.testUserPermission(user, "OWNER")) notYours();
  return actor;
}
