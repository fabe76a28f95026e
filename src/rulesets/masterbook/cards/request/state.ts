/** What a request card stores: who is asked for what, and each answer as it comes. */
import type { CommandContext } from "../../../../core/cards/card-kind";
import { type ActorRef, namedSchema } from "../../../../core/cards/named";
import {
  flag,
  integer,
  list,
  optionalInteger,
  optionalRecord,
  record,
  type Schema,
  text,
} from "../../../../core/data/fields";
import { malformed } from "../../../../core/world/command-args";
import { masterBookActorAt } from "../../data/actor";
import { skillAt } from "../../data/skills";
import { subjectOf, termsFor } from "../../data/terms";
import { isAttribute } from "../../rules/character/attributes";
import { checkOdds, type CheckTerms, type Odds } from "../../rules/dice/check";
import { opposedOdds } from "../../rules/dice/opposed";
import { type ActorRoll, actorRollSchema } from "../actor-roll";

export interface RequestRow extends ActorRef {
  id: string;
  npc: boolean;
  /** A skill's key or an attribute's. */
  skill: string;
  label: string;
  /** The DN that the skill itself sets for this actor, where the rows' differ and so the card has none. */
  dn: number | null;
  /** Null until it is rolled. It holds no DN: see `dnFor`. */
  roll: ActorRoll | null;
  /** The metres a round that a Running or Swimming roll adds to. */
  rate: number;
}

export interface RequestCard {
  title: string;
  reason: string;
  dn: number | null;
  /** Players see neither the DN nor NPCs' numbers. */
  secret: boolean;
  /** Two rows: the first acts, and the second resists. */
  opposed: boolean;
  rows: RequestRow[];
}

export function requestSchema(): Schema<RequestCard> {
  const row: Schema<RequestRow> = {
    ...namedSchema(),
    id: text(),
    npc: flag(),
    skill: text(),
    label: text(),
    dn: optionalInteger(),
    roll: optionalRecord(actorRollSchema()),
    rate: integer(),
  };
  return {
    title: text(),
    reason: text(),
    dn: optionalInteger(),
    secret: flag(),
    opposed: flag(),
    rows: list(record(row)),
  };
}

/** The row that a command's `slot` argument names. */
export function rowIn({ card, args }: CommandContext<RequestCard>): RequestRow {
  return card.rows.find(({ id }) => id === args.slot) ?? malformed();
}

export function dnFor(card: RequestCard, row: RequestRow): number | null {
  return card.dn ?? row.dn;
}

/** A row that can never be rolled, since its actor or its skill is gone. */
export function isVoid(row: RequestRow): boolean {
  return !row.roll && !termsNow(row);
}

export function rivalOf(card: RequestCard, row: RequestRow): RequestRow | null {
  return (card.opposed && card.rows.find(({ id }) => id !== row.id)) || null;
}

/** An opposed roll that one side can never make has no result, so nothing more is rolled or spent on it. */
export function isCalledOff({ opposed, rows }: RequestCard): boolean {
  return opposed && rows.some(isVoid);
}

export function acts(card: RequestCard, row: RequestRow): boolean {
  return card.rows[0]?.id === row.id;
}

/** What the row's actor would roll with now; null when the actor or the skill is gone. */
export function termsNow({ actor, skill }: RequestRow): CheckTerms | null {
  const model = masterBookActorAt(actor);
  return model && (isAttribute(skill) || skillAt(skill)) ? termsFor(model, subjectOf(skill)) : null;
}

export function oddsOf(card: RequestCard, row: RequestRow, terms = termsNow(row)): Odds | null {
  if (!terms) return null;
  const rival = rivalOf(card, row);
  if (!rival) return checkOdds({ ...terms, dn: dnFor(card, row) });
  const other = rival.roll ?? termsNow(rival);
  return other && opposedOdds(terms, other, acts(card, row));
}
