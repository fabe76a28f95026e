import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import {
  askFields,
  numberField,
  type Pairs,
  pairs,
  readNumber,
  selectField,
  textField,
  tickField,
} from "../cards/fields";
import { kindName } from "../data/labels";
import { closenessPairs } from "../rolls/attempt-form";
import { MAX_MODIFIER } from "../rules/catalogue";
import { MAX_DICE, MAX_RANK } from "../rules/character";
import { type Options, usesSpecialties } from "../rules/options";
import { isBackground, newPool, type Pool, type PoolKind, POOLS, SCALES, spansInPlay } from "../rules/pools";

/** A middling die, for a pool that nobody has yet said anything about. */
const USUAL_DIE = 2;

function diePairs({ dieFaces }: Options, background: boolean): Pairs {
  const ranks = pairs(
    [...dieFaces.keys()].slice(0, MAX_RANK + 1),
    (rank) => `d${dieFaces[rank]} (${t("MBEZ.Degrees.RankOf", { rank })})`,
  );
  return background ? ranks : [...ranks, ["", t("MBEZ.Degrees.Field.LikeAction")]];
}

/** Asks for a new pool of one of these kinds, or for changes to one. What is universal at the table is not asked. */
export function askPool(options: Options, kinds: PoolKind[], old?: Pool): Promise<Pool | null> {
  const pool = old ?? newPool(foundry.utils.randomID(), kinds[0] ?? "setback", { die: USUAL_DIE });
  const background = isBackground(pool.kind);
  const spans = spansInPlay(options);
  const lasts: Pairs = [
    ["", t("MBEZ.Degrees.Field.Usual")],
    ...pairs(spans, (span) => t(`MBEZ.Degrees.Lasts.${span}`)),
  ];
  const scales: Pairs = [
    ["fixed", t("MBEZ.Degrees.Field.Fixed")],
    ...(usesSpecialties(options) ? [["specialty", t("MBEZ.Degrees.Field.Specialty")] as const] : []),
    ...closenessPairs(),
  ];
  const dice = numberField("dice", t("MBEZ.Degrees.Field.Dice"), pool.dice);
  const modifier = numberField("modifier", t("MBEZ.Degrees.Field.Modifier"), pool.modifier);
  const hasModifier = options.modifier !== "universal" && (options.modifier !== "none" || pool.modifier > 0);
  const span = pool.lasts === POOLS[pool.kind].lasts ? "" : pool.lasts;

  const read = (values: FormValues): Pool => {
    const kind = values.choice("kind", kinds, pool.kind);
    return {
      id: pool.id,
      kind,
      name: values.text("name"),
      dice: readNumber(values, dice, 1, MAX_DICE),
      die: values.has("die") ? values.optionalInteger("die") : pool.die,
      scale: values.choice("scale", SCALES, pool.scale),
      modifier: readNumber(values, modifier, 0, MAX_MODIFIER),
      lasts: values.choice("lasts", spans, POOLS[kind].lasts),
      bought: values.has("bought") ? values.checked("bought") : pool.bought,
    };
  };
  return askFields({
    title: t(background ? "MBEZ.Degrees.List.background.one" : "MBEZ.Degrees.List.condition.one"),
    fields: [
      selectField("kind", t("MBEZ.Degrees.Field.Kind"), pairs(kinds, kindName), pool.kind),
      textField("name", t(background ? "MBEZ.Common.Name" : "MBEZ.Degrees.Field.Where"), pool.name),
      (options.pool !== "universal" || pool.die === null) && dice,
      options.die !== "universal" &&
        selectField("die", t("MBEZ.Degrees.Field.Die"), diePairs(options, background), pool.die ?? ""),
      hasModifier && selectField("scale", t("MBEZ.Degrees.Field.Scale"), scales, pool.scale),
      hasModifier && modifier,
      !background && selectField("lasts", t("MBEZ.Degrees.Field.Lasts"), lasts, span),
      !background && options.points && tickField("bought", t("MBEZ.Degrees.Field.Bought"), pool.bought),
    ],
    read,
  });
}
