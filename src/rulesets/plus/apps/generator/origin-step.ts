import { choices } from "../../../../core/apps/context-helpers";
import { ask } from "../../../../core/apps/form-dialog";
import type { FormValues } from "../../../../core/apps/form-values";
import { t } from "../../../../core/foundry/i18n";
import { MAX_NUMBER } from "../../../../core/limits";
import { ageBand } from "../../rules/age-effects";
import { CHARACTERISTICS, characteristicsFrom, leastDice } from "../../rules/characteristics";
import { allowanceOf, characteristicPool, MAX_CAREERS, METHODS, skillPools } from "../../rules/creation";
import { MAX_DICE } from "../../rules/pool";
import { LEVELS, TABLE_AGES } from "../../rules/tables";
import { challengeFields, readChallenges } from "../challenges";
import { readWithin } from "../read";
import { type Draft, type Figure, poolFigure, requireWithin } from "./draft";

/** Past the oldest, the formula's careers would hold more dice than a skill can. */
const FORMULA_AGES = { min: 1, max: 140 };

function readOrigin(values: FormValues, draft: Draft): Draft {
  const number = (name: string, min: number, max: number): number =>
    readWithin(values, name, t(`MBEZ.Plus.Generator.Field.${name}`), min, max);
  const optional = (name: string, max: number): number | null => (values.text(name) ? number(name, 0, max) : null);
  const method = values.choice("method", METHODS, "table");
  const ages = method === "table" ? TABLE_AGES : FORMULA_AGES;
  const characteristics = characteristicsFrom((key) =>
    readWithin(values, key, t(`MBEZ.Plus.Characteristic.${key}`), leastDice(key), MAX_DICE),
  );
  const next: Draft = {
    ...draft,
    method,
    age: number("age", ages.min, ages.max),
    level: values.choice("level", LEVELS, "ordinary"),
    ...(method === "formula" && {
      careers: number("careers", 0, MAX_CAREERS),
      given: number("given", 0, MAX_DICE),
      money: optional("money", MAX_NUMBER),
    }),
    savingsRolls: optional("savingsRolls", MAX_DICE),
    characteristics,
    toSpecialEffect: characteristics.specialEffect > 0 && values.checked("toSpecialEffect"),
    challenges: readChallenges(values),
  };
  requireWithin(characteristicPool(allowanceOf(next), characteristics));
  return next;
}

function figuresOf(draft: Draft): Figure[] {
  const allowance = allowanceOf(draft);
  const none = t("MBEZ.Plus.None");
  const effects = ageBand(draft.age, draft.toSpecialEffect).effects.map(
    ([key, count, sides]) =>
      `${t(`MBEZ.Plus.Characteristic.${key}`)} ${count < 0 ? "−" : "+"}${Math.abs(count)}d${sides}`,
  );
  return [
    poolFigure(characteristicPool(allowance, draft.characteristics)),
    ...skillPools(allowance, draft.characteristics, draft.challenges, []).map(({ name, available }) => ({
      label: t(`MBEZ.Plus.Pool.${name}`),
      value: available,
    })),
    { label: t("MBEZ.Plus.Kinds.career"), value: allowance.careers.join(", ") || none },
    { label: t("MBEZ.Plus.Sheet.Limit"), value: allowance.maximum ?? none },
    { label: t("MBEZ.Plus.Generator.AgeEffects"), value: effects.join(", ") || none },
  ];
}

/** Age, level, characteristics and challenges. `keep` hears of every valid change. */
export function askOrigin(draft: Draft, keep: (draft: Draft) => Draft): Promise<Draft | null> {
  return ask({
    title: t("MBEZ.Plus.Generator.First"),
    template: "plus/generator/origin",
    context: {
      draft,
      methods: choices(METHODS, (method) => t(`MBEZ.Plus.Generator.Method.${method}`)),
      levels: choices(LEVELS, (level) => t(`MBEZ.Plus.Level.${level}`)),
      characteristics: CHARACTERISTICS.map((key) => ({
        key,
        label: t(`MBEZ.Plus.Characteristic.${key}`),
        dice: draft.characteristics[key],
      })),
      challenges: challengeFields(draft.challenges),
    },
    submit: { label: t("MBEZ.Plus.Generator.Next"), icon: "fa-arrow-right" },
    width: 640,
    read: (values) => keep(readOrigin(values, draft)),
    preview: { template: "plus/apps/figures", context: (next) => ({ figures: figuresOf(next) }) },
  });
}
