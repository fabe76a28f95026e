/** What a request keeps from this client's user. */
import { hidesDn, isConcealed } from "../secrets";
import { type RequestCard, type RequestRow, rivalOf } from "./state";

function isSecret({ secret }: RequestCard): boolean {
  return secret && !game.user.isGM;
}

/** A request's DN is the GM's, so the setting hides it too. An opposed roll has none. */
export function hidesRequestDn(card: RequestCard): boolean {
  return isSecret(card) || hidesDn({ secretDn: !card.opposed });
}

/** An NPC's dice and total. */
export function hidesNumbers(card: RequestCard, row: RequestRow): boolean {
  return isConcealed(row) || (row.npc && isSecret(card));
}

/** The odds and the result points, from either of which a hidden number could be worked out. */
export function hidesMargin(card: RequestCard, row: RequestRow): boolean {
  const rival = rivalOf(card, row);
  return (
    hidesRequestDn(card) || (rival ? [row, rival] : [row]).some((each) => isConcealed(each) || hidesDn(each.roll ?? {}))
  );
}
