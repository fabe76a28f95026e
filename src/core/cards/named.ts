/** How a card remembers an actor, so that it still reads when the actor is gone. */
import type { Named } from "../commands/rights";
import { type Schema, text } from "../data/fields";
import { nameOf } from "../table/actors";

export function namedSchema(): Schema<Named> {
  return { actor: text(), name: text() };
}

export function named(actor: Actor.Implementation): Named {
  return { actor: actor.uuid, name: nameOf(actor) };
}
