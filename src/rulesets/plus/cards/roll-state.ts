import { namedSchema } from "../../../core/cards/named";
import type { Named } from "../../../core/commands/rights";
import {
  flag,
  integer,
  optionalDecimal,
  optionalInteger,
  optionalRecord,
  record,
  type Schema,
} from "../../../core/data/fields";
import { MARGINS } from "../rules/check";
import { type Contest, outcomeOf, type Side } from "../rules/contest";
import { earnsMark } from "../rules/improvement";
import { type ActorRoll, actorRollSchema } from "./actor-roll";

export interface RollCard extends Contest<ActorRoll> {
  /** Who is to answer an opposed roll. With nobody named, anyone may. */
  opponent: Named;
  /** On the world clock. */
  time: number | null;
  offersFate: boolean;
  /** A secret roll's hash marks wait for a click, since one appearing on a sheet would give the result away. */
  secret: boolean;
}

export function rollCardSchema(): Schema<RollCard> {
  return {
    roll: record(actorRollSchema()),
    opposed: flag(),
    opponent: record(namedSchema()),
    answer: optionalRecord(actorRollSchema()),
    target: optionalInteger(),
    combat: flag(),
    margins: record({ significant: integer(MARGINS.significant), complete: integer(MARGINS.complete) }),
    time: optionalDecimal(),
    offersFate: flag(true),
    secret: flag(),
  };
}

export function markEarned(card: RollCard, side: Side): boolean {
  return earnsMark(card[side]?.learning ?? "", outcomeOf(card, side).grade);
}
