/** What this client's user is not shown, in every game. */
import { cardIdOf, entriesOf } from "../data/actor-history";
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

/**
 * Whether the user may read the card behind an actor's latest event of some sort, and so what that event left on the
 * sheet. With no such event, or its card deleted, there is no secret.
 */
export function seesCardBehind<Event>(actor: Actor.Implementation, isOfSort: (event: Event) => boolean): boolean {
  const entry = entriesOf(actor).findLast((each) => each.kind === "event" && isOfSort(each.event as Event));
  return (entry && game.messages.get(cardIdOf(entry))?.isContentVisible) ?? true;
}
