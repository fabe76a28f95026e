/** What this client's user is not shown, in every game. */
import { tokensInPlay } from "./actors";

/** Whether every token of one of the GM's characters is hidden, or null when it has none in play. */
export function isUnseen(actor: Actor.Implementation): boolean | null {
  if (actor.hasPlayerOwner) return false;
  if (actor.token) return actor.token.hidden;
  const tokens = tokensInPlay().filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  return tokens.length ? tokens.every(({ hidden }) => hidden) : null;
}

/** `wasUnseen` answers for an actor that is gone, or has no token now. */
export function knowsName(actor: Actor.Implementation | null, wasUnseen = false): boolean {
  if (game.user.isGM || actor?.testUserPermission(game.user, "OBSERVER")) return true;
  return !((actor && isUnseen(actor)) ?? wasUnseen);
}
