/** One character's row on a request card. */
import type { Viewer } from "../../../../core/cards/card-kind";
import { percent, t } from "../../../../core/foundry/i18n";
import { checkOutcome, type CheckTerms } from "../../rules/dice/check";
import { opposingDn } from "../../rules/dice/opposed";
import type { ActorRoll } from "../actor-roll";
import { diceView, dnView, lifePointButtons, outcomeView, totalView } from "../roll-view";
import { skillResult } from "../skill-results";
import { hidesMargin, hidesNumbers } from "./secrets";
import { acts, dnFor, isVoid, oddsOf, type RequestCard, type RequestRow, rivalOf } from "./state";

/** A row's roll with the DN that it faces now. The resister's faces none: it sets one. */
function rollAsJudged(card: RequestCard, row: RequestRow): ActorRoll | null {
  const rival = rivalOf(card, row);
  if (!row.roll || !rival) return row.roll && { ...row.roll, dn: dnFor(card, row) };
  return { ...row.roll, dn: rival.roll && acts(card, row) ? opposingDn(rival.roll) : null };
}

/** Null while there is no roll, or no DN. */
export function succeeds(card: RequestCard, row: RequestRow): boolean | null {
  const roll = rollAsJudged(card, row);
  const result = roll && checkOutcome(roll).result;
  return result && result.resultPoints >= 0;
}

export function oddsLine(card: RequestCard, row: RequestRow, terms?: CheckTerms): string {
  const odds = hidesMargin(card, row) ? null : oddsOf(card, row, terms);
  return odds ? t("MBEZ.Request.Odds", { plain: percent(odds.plain), boosted: percent(odds.withLifePoint) }) : "";
}

function rolledView(card: RequestCard, row: RequestRow, roll: ActorRoll): object {
  const success = succeeds(card, row);
  const verdict =
    success === null
      ? { tone: "plain", headline: t("MBEZ.Request.Rolled") }
      : { tone: success ? "good" : "bad", headline: t(success ? "MBEZ.Roll.Success" : "MBEZ.Level.failure") };
  if (hidesNumbers(card, row)) return { outcome: verdict };

  // With its DN taken away, a roll shows only its own penalties.
  const sums = { dice: diceView(roll), total: totalView(roll), dn: dnView({ ...roll, dn: null }) };
  if (hidesMargin(card, row)) return { ...sums, outcome: { ...verdict, number: { value: checkOutcome(roll).total } } };
  const { skill, rate } = row;
  const note =
    card.opposed && !acts(card, row)
      ? t("MBEZ.Request.SetsDn", { dn: opposingDn(roll) })
      : skillResult({ title: "", skill, roll, rate });
  return { ...sums, outcome: outcomeView(roll), note };
}

export function rowView(viewer: Viewer<RequestCard>, row: RequestRow): object {
  const { card, offer, user } = viewer;
  const args = { slot: row.id };
  const heading = { name: row.name, label: card.opposed && row.label };
  const roll = rollAsJudged(card, row);
  if (isVoid(row)) return { ...heading, note: t("MBEZ.Request.Gone", { name: row.name }) };
  if (!roll) {
    const button = offer("roll", args);
    return { ...heading, odds: oddsLine(card, row), roll: button, urgent: button?.blocked === "" && !user.isGM };
  }
  return {
    ...heading,
    ...rolledView(card, row, roll),
    lifePoints: lifePointButtons(viewer, row.id, roll),
    adjust: offer("adjustRow", args),
    undo: offer("undo", args),
  };
}
