/** Whom a button or a macro acts for. */
import { Refusal } from "../foundry/refusal";
import { MAX_LIST } from "../rules/limits";
import { nameOf } from "./actors";
import { selectedTokens } from "./tokens";

export function actorOfToken(token: TokenDocument.Implementation): Actor.Implementation {
  if (!token.actor) throw new Refusal("MBEZ.Shortcut.EmptyToken", { name: token.name });
  return token.actor;
}

/** Two linked tokens of one actor count once. */
export function actorsOf(tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] {
  if (tokens.length > MAX_LIST) throw new Refusal("MBEZ.Shortcut.TooMany", { limit: MAX_LIST });
  return [...new Set(tokens.map(actorOfToken))];
}

/** The selected tokens' actors, or else the user's character. */
export function actorsAtHand(): [Actor.Implementation, ...Actor.Implementation[]] {
  const [first = game.user.character, ...rest] = actorsOf(selectedTokens());
  if (!first) throw new Refusal("MBEZ.Shortcut.Nobody");
  return [first, ...rest];
}

/** The UUID is an actor's or a token's. */
export async function actorWithUuid(uuid: string): Promise<Actor.Implementation> {
  const found: unknown = await fromUuid(uuid);
  if (found instanceof TokenDocument) return actorOfToken(found);
  if (!(found instanceof Actor)) throw new Refusal("MBEZ.Shortcut.ActorGone", { uuid });
  return found;
}

export function requireOwn(actor: Actor.Implementation): Actor.Implementation {
  if (!actor.isOwner) throw new Refusal("MBEZ.Shortcut.NotYours", { name: nameOf(actor) });
  return actor;
}
