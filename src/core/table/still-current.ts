/** A roll is open to a player's choices only for as long as the table is still at that moment. */
import { NotOffered, type Refusal } from "../refusal";
import { roundKey } from "./fight";
import type { Request } from "../cards/card-kind";
import { cardOf } from "../cards/card-model";

/** Outside a fight. Not zero, since a calendar module may tick the clock, and so does a fight elsewhere. */
const GRACE_SECONDS = 60;

export interface Dated {
  /** The world time of the roll. Null where that is not known. */
  time?: number | null;
}

/** Refuses a player once the card's combat round is over or, outside a fight, the clock has moved on. */
export function requireStillCurrent({ card, message, user }: Request<Dated>, As: typeof Refusal = NotOffered): void {
  const round = cardOf(message)?.round;
  const now = game.time.worldTime;
  const isCurrent = round
    ? game.combats.some((combat) => roundKey(combat) === round)
    : Math.abs(now - (card.time ?? now)) < GRACE_SECONDS;
  if (!isCurrent && !user.isGM) throw new As(round ? "MBEZ.Refusal.PastRound" : "MBEZ.Refusal.PastMoment");
}
