/** Reads the actors and tokens that a macro names. */
import { actorAt } from "../data/actor-model";
import { list, text, wrong } from "../foundry/macro-args";
import { actorOfToken, actorsAtHand, actorWithUuid } from "./selection";
import { tokenAt } from "./tokens";

type TokenDoc = TokenDocument.Implementation;

const UUID = /^(?:Actor|Scene|Compendium)\.[\w.-]+$/;

/** A token on the canvas, or its document. */
function asToken(value: unknown): TokenDoc | null {
  const token = (value as { document?: unknown } | null | undefined)?.document ?? value;
  return token instanceof TokenDocument ? token : null;
}

async function readNamedActor(value: unknown, name: string): Promise<Actor.Implementation> {
  if (value instanceof Actor) return value;
  if (typeof value === "string" && UUID.test(text(value, name))) return actorWithUuid(value);
  return actorOfToken(asToken(value) ?? wrong(name, "an actor, a token or the UUID of one", value));
}

/** Only null stands for the selected token: undefined is most often a search that found nobody. */
export async function readActor(value: unknown, name: string): Promise<Actor.Implementation> {
  return value === null ? actorsAtHand()[0] : readNamedActor(value, name);
}

export async function readActors(value: unknown): Promise<Actor.Implementation[]> {
  if (value === null) return actorsAtHand();
  const given = Array.isArray(value) || value instanceof Set ? list(value, "targets") : [value];
  if (!given.length) wrong("targets", "at least one actor or token", value);
  return [...new Set(await Promise.all(given.map((each) => readNamedActor(each, "targets"))))];
}

export function readTokens(value: unknown, name: string): TokenDoc[] {
  const read = (each: unknown): TokenDoc =>
    asToken(typeof each === "string" && UUID.test(text(each, name)) ? tokenAt(each) : each) ??
    wrong(name, "tokens or their UUIDs", each);
  return [...new Set(list(value, name).map(read))];
}

/** For a call that answers at once, and so cannot wait for a compendium. */
export function actorGiven(value: unknown, name: string): Actor.Implementation {
  if (value === null) return actorsAtHand()[0];
  const found = typeof value === "string" && UUID.test(text(value, name)) ? (actorAt(value) ?? tokenAt(value)) : value;
  if (found instanceof Actor) return found;
  return actorOfToken(asToken(found) ?? wrong(name, "an actor, a token or the UUID of one", value));
}
