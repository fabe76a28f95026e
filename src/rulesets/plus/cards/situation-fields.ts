/** What the roll dialog and the opponent's dialog share. */
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { sumOf } from "../../../core/rules/parts";
import type { PlusCharacter } from "../data/character";
import { SETTINGS } from "../data/settings";
import { challengeLabel, type Situation } from "../data/terms";
import { isLimb } from "../rules/challenges";
import { type Margins, poolOf, type Terms } from "../rules/check";
import { fateTotals, plainTotals } from "../rules/distribution";
import { checkOdds } from "../rules/odds";
import { notation } from "../rules/pool";

/** For the `plus/apps/situation` partial. */
export function situationFields({ challenges }: PlusCharacter, ticked: readonly number[], hasBonus: boolean): object {
  const offered = challenges.flatMap((challenge, index) =>
    isLimb(challenge)
      ? []
      : [{ index, label: challengeLabel(challenge), dice: challenge.dice, ticked: ticked.includes(index) }],
  );
  return { hasBonus, bonusDice: SETTINGS.bonusDice.get(), challenges: offered };
}

export function readSituation(values: FormValues, { challenges }: PlusCharacter): Situation {
  return {
    bonusDice: values.checked("bonusDice"),
    challenges: [...challenges.keys()].filter((index) => values.checked(`challenge.${index}`)),
    dice: values.integer("dice"),
    modifier: values.integer("modifier"),
  };
}

export interface Against {
  /** A target number, or the total of a roll already made. */
  number: number;
  opposed: boolean;
  /** The pool of an opponent who has yet to roll. */
  steps?: number;
}

/** For `core/forms/odds`. */
export function oddsView(terms: Terms, against: Against | null, margins: Margins, withFate: boolean): object {
  const rolling = t("MBEZ.Plus.Roll.Rolling", { dice: notation(poolOf(terms)) });
  if (!against) return { note: rolling };
  const { opposed, steps = 0 } = against;
  const number = against.number - sumOf(terms.modifiers);
  const columns = (withFate ? [plainTotals, fateTotals] : [plainTotals]).map((totalsOf) =>
    checkOdds(totalsOf(poolOf(terms)), { number, opposed, totals: totalsOf(steps) }, margins),
  );
  return {
    note: rolling,
    columns: [t("MBEZ.Odds.Plain"), t("MBEZ.Plus.Roll.WithFate")].slice(0, columns.length),
    rows: (["success", "significantSuccess", "completeFailure"] as const).map((grade) => ({
      label: t(`MBEZ.Plus.Grade.${grade}`),
      chances: columns.map((odds) => odds[grade]),
    })),
  };
}
