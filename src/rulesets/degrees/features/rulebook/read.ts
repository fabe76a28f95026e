import type { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { fold } from "../../../../core/rules/text";
import { readNumber } from "../../cards/fields";
import { listedName } from "../../data/labels";
import { boundsOf, DIE_RANKS, MAX_FACES, type NumberKey } from "../../rules/catalogue";
import { MAX_RANK } from "../../rules/character";
import { FORMS, type Listed, LISTS, NUMBERS, type Options, SWITCHES } from "../../rules/options";
import { dieField, extraField, MAX_LISTED } from "./context";

/** A renamed row keeps its key, and with it every character's rank. One of ours typed anew gets its old key back. */
function readList(values: FormValues, draft: Options, list: keyof typeof LISTS): Listed[] {
  const names = Array.from({ length: MAX_LISTED }, (_, index) => values.text(`${list}-${index}`));
  if (list === "breadths") return draft.breadths.map(({ key }, index) => listedAs(list, key, names[index] ?? ""));

  const kept = draft[list].filter((_, index) => names[index]).map(({ key }) => key);
  const rows = names.flatMap((name, index) => {
    const ours = LISTS[list].find((each) => fold(listedName(each)) === fold(name) && !kept.includes(each.key));
    return name ? [listedAs(list, draft[list][index]?.key ?? ours?.key ?? foundry.utils.randomID(), name)] : [];
  });
  const label = t(`MBEZ.Degrees.Table.${list}.name`);
  if (!rows.length) throw new Refusal("MBEZ.Degrees.Refusal.Blank", { label });
  const folded = names.map(fold);
  const twice = names.find((name, index) => fold(name) && folded.indexOf(fold(name)) < index);
  if (twice) throw new Refusal("MBEZ.Degrees.Refusal.Twice", { label, name: twice });
  return rows;
}

/** A name left as it was goes on following the language file. */
function listedAs(list: keyof typeof LISTS, key: string, name: string): Listed {
  const ours = LISTS[list].find((each) => each.key === key);
  return { key, name: ours && listedName(ours) === name ? "" : name };
}

/** The table ends at the first empty rank past the sixth. */
function readDice(values: FormValues, draft: Options): number[] {
  const fields = Array.from({ length: DIE_RANKS }, (_, rank) => dieField(draft, rank));
  const end = fields.findIndex(({ name }, rank) => rank > MAX_RANK && !values.text(name));
  return fields.slice(0, end < 0 ? undefined : end).map((field) => readNumber(values, field, 2, MAX_FACES));
}

/** The draft with the form's inputs in it. What the form does not show stays as it was. */
export function readRulebook(values: FormValues, draft: Options): Options {
  const read: Record<string, unknown> = {};
  for (const key of SWITCHES) read[key] = values.checked(key);
  for (const key of Object.keys(FORMS) as (keyof typeof FORMS)[])
    read[key] = values.choice(key, FORMS[key], draft[key]);
  for (const key of Object.keys(NUMBERS) as NumberKey[]) {
    read[key] = readNumber(values, extraField(draft, key), ...boundsOf(key));
  }
  for (const key of Object.keys(LISTS) as (keyof typeof LISTS)[]) {
    if (values.has(`${key}-0`)) read[key] = readList(values, draft, key);
  }
  if (values.has("dieFaces-0")) read.dieFaces = readDice(values, draft);
  return { ...draft, ...read };
}
