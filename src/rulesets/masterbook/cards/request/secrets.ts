/** What a request keeps from this client's user. */
import { isConcealed } from "../roll-view";
import { type RequestCard, type RequestRow, rivalOf } from "./state";

export function hidesDn({ secret }: RequestCard): boolean {
  return secret && !game.user.isGM;
}

/** An NPC's dice and total. */
export function hidesNumbers(card: RequestCard, row: RequestRow): boolean {
  return isConcealed(row) || (row.npc && hidesDn(card));
}

/** The odds and the result points, from either of which a hidden number could be worked out. */
export function hidesMargin(card: RequestCard, row: RequestRow): boolean {
  const rival = rivalOf(card, row);
  return hidesDn(card) || isConcealed(row) || (rival !== null && isConcealed(rival));
}
