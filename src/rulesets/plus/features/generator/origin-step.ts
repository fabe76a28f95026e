import { choices } from "../../../../core/forms/context-helpers";
import { askWithTemplate } from "../../../../core/forms/form-dialog";
import type { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { MAX_NUMBER } from "../../../../core/rules/limits";
import { inRange } from "../../rolls/read";
import { ageBand } from "../../rules/age-effects";
import { CHARACTERISTICS, characteristicsFrom, leastDice } from "../../rules/characteristics";
import { allowanceOf, characteristicPool, MAX_CAREERS, METHODS, skillPools } from "../../rules/creation";
import { MAX_DICE } from "../../rules/pool";
import { LEVELS, TABLE_AGES } from "../../rules/tables";
import { allowedChallenges, challengeFields, readChallenges } from "../challenges";
import { type Draft, type Figure, poolFigure, requireWithin } from "./draft";

/** Past the oldest, the formula's careers would hold more dice than a skill can. */
const AGES = { table: TABLE_AGES, formula: { min: 1, max: 140 } };

function readOrigin(values: FormValues, draft: Draft): Draft {
  const method = values.choice("method", METHODS, "table");
  const characteristics = characteristicsFrom((key) => values.integer(key, leastDice(key)));
  return {
    ...draft,
    method,
    age: values.integer("age", AGES[method].min),
    level: values.choice("level", LEVELS, "ordinary"),
    careers: values.integer("careers"),
    given: values.integer("given"),
    money: values.optionalInteger("money"),
    savingsRolls: values.optionalInteger("savingsRolls"),
    characteristics,
    toSpecialEffect: characteristics.specialEffect > 0 && values.checked("toSpecialEffect"),
    challenges: readChallenges(values),
  };
}

function requireAllowed(draft: Draft): void {
  const { method, characteristics } = draft;
  const check = (name: "age" | "careers" | "given" | "money" | "savingsRolls", max: number, min = 0): void =>
    void inRange(draft[name] ?? min, t(`MBEZ.Plus.Generator.Field.${name}`), min, max);
  check("age", AGES[method].max, AGES[method].min);
  for (const key of CHARACTERISTICS) {
    inRange(characteristics[key], t(`MBEZ.Plus.Characteristic.${key}`), leastDice(key), MAX_DICE);
  }
  allowedChallenges(draft.challenges);
  check("savingsRolls", MAX_DICE);
  if (method === "formula") {
    check("careers", MAX_CAREERS);
    check("given", MAX_DICE);
    check("money", MAX_NUMBER);
  }
  requireWithin(characteristicPool(allowanceOf(draft), characteristics));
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

/** Age, level, characteristics and challenges. `keep` hears of every change. */
export function askOrigin(draft: Draft, keep: (draft: Draft) => void): Promise<Draft | null> {
  return askWithTemplate({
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
    read(values) {
      const next = readOrigin(values, draft);
      keep(next);
      requireAllowed(next);
      return next;
    },
    preview: { template: "plus/apps/figures", context: (next) => ({ figures: figuresOf(next) }) },
  });
}
