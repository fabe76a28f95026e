import type { Viewer } from "../../../core/cards/card-kind";
import { numeral, t } from "../../../core/foundry/i18n";
import { degreeName, diceText, needsText } from "../data/labels";
import { degreeValue, RUNGS } from "../rules/ladder";
import { decidingRoles, earnsRank, highest } from "../rules/throw";
import { attritionText, consequenceOf, SLOTS } from "./consequences";
import { type Contestant, countedDice, finalResult, isUnpaid, outcomeOf, type RollCard, sideOf } from "./roll-state";

function contestLine(card: RollCard): string {
  const margin = finalResult(card) ?? 0;
  const side = sideOf(card);
  const list = (each: Contestant[]): string => each.map(({ name, result }) => `${name} ${numeral(result)}`).join(", ");
  const [winners, losers] = margin < 0 ? [card.rivals, side] : [side, card.rivals];
  const values = { winners: list(winners), losers: list(losers) };
  return t(margin ? "MBEZ.Degrees.Card.Beats" : "MBEZ.Degrees.Card.Ties", values);
}

/** For the `core/cards/outcome` partial. */
export function outcomeView(card: RollCard): object {
  const result = outcomeOf(card);
  if (result === null)
    return { headline: t(isUnpaid(card) ? "MBEZ.Degrees.Card.Unpaid" : "MBEZ.Degrees.Card.Unnamed") };
  const value = degreeValue(result);
  const plain =
    card.named === null ? t("MBEZ.Degrees.Card.Rolled", { result: numeral(result) }) : t("MBEZ.Degrees.Card.Named");
  const standing = card.rivals.length ? (finalResult(card) ?? 0) : value;
  return {
    tone: ["bad", "", "good"][Math.sign(standing) + 1],
    number: { value },
    headline: degreeName(value),
    detail: card.rivals.length ? contestLine(card) : plain,
  };
}

/** Marks the one die of each deciding role that was kept. */
function diceView(card: RollCard): object[] {
  const counted = countedDice(card);
  const unmarked = new Set(decidingRoles(counted));
  return card.dice.map((group) => {
    const { role, label, counts, results, modifier } = group;
    const faces = results.map((face) => ({
      face,
      kept: counts && face + modifier === highest(counted, role) && unmarked.delete(role),
    }));
    return { role, label, counts, faces, code: diceText(group), negative: role === "negative" };
  });
}

/** The rung that the card landed on, between its neighbours. */
function ladderView(result: number): object[] {
  const landed = degreeValue(result);
  const first = Math.min(Math.max(RUNGS.findIndex((rung) => rung === landed) - 1, 0), RUNGS.length - 3);
  return RUNGS.slice(first, first + 3).map((value) => ({ value, name: degreeName(value), landed: value === landed }));
}

export function rollView({ card, seesAll, offer }: Viewer<RollCard>): object {
  const pay = offer("pay");
  if (!seesAll) return { pay };
  const result = outcomeOf(card);
  const head = { pay, title: card.title, adjust: offer("adjust"), outcome: outcomeView(card) };
  if (result === null) return { ...head, name: card.diceless && offer("adjust") };
  const { purpose } = card;
  const extreme = card.raisable.length > 0 && earnsRank(countedDice(card));
  const wear = offer("wear");
  return {
    ...head,
    basis: card.basis,
    dice: diceView(card),
    ladder: ladderView(result),
    notes: [
      extreme && t(`MBEZ.Degrees.Card.${extreme}`),
      wear && attritionText(card),
      (purpose === "needs" || purpose === "addiction") && !card.noted && needsText(purpose, result),
    ].filter(Boolean),
    done: SLOTS.flatMap((slot) => {
      const consequence = consequenceOf(card, slot);
      return consequence ? [{ text: consequence.text, undo: offer("undo", { slot }) }] : [];
    }),
    offers: {
      wear,
      raise: offer("raise"),
      note: offer("note"),
      oppose: offer("contest"),
      join: offer("contest", { ally: true }),
      convert: offer("convert"),
      attach: offer("attach"),
      refund: offer("refund"),
    },
  };
}
