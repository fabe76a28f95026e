/** What the rules window shows of a draft: every rule, and the numbers and tables of those in force. */
import { t } from "../../../../core/foundry/i18n";
import { type FormField, numberField, pairs, selectField } from "../../cards/fields";
import { listedName } from "../../data/labels";
import { CATALOGUE, DIE_RANKS, type Entry, type Extra, pricesInUse, type Section } from "../../rules/catalogue";
import { FORMS, inForce, isMet, type LISTS, NEEDS, type Options, type Switch } from "../../rules/options";
import { PRESETS } from "../../rules/presets";

export const MAX_LISTED = 30;
const SPARE_ROWS = 2;

export function extraField(draft: Options, key: Extra): FormField {
  const label = t(`MBEZ.Degrees.Option.${key}`);
  const value = draft[key];
  if (typeof value === "number") return numberField(key, label, value);
  const choices: readonly string[] = FORMS[key as keyof typeof FORMS];
  return selectField(
    key,
    label,
    pairs(choices, (choice) => t(`MBEZ.Degrees.Choice.${choice}`)),
    value,
  );
}

function entryRow(draft: Options, force: Options, { form }: Section, { key, level, extras }: Entry): object {
  const text = form ? `${form}_${key}` : key;
  const checked = form ? draft[form] === key : draft[key as Switch];
  const missing = form ? [] : NEEDS[key as Switch].filter((need) => !isMet(force, need));
  const rules = missing.map((need) => t(`MBEZ.Degrees.Rule.${need}.name`)).join(", ");
  return {
    id: text,
    type: form ? "radio" : "checkbox",
    name: form ?? key,
    value: form && key,
    on: checked,
    label: t(`MBEZ.Degrees.Rule.${text}.name`),
    hint: t(`MBEZ.Degrees.Rule.${text}.hint`),
    level,
    needs: rules && t(checked ? "MBEZ.Degrees.Rulebook.Waiting" : "MBEZ.Degrees.Rulebook.Needs", { rules }),
    extras: checked && !rules ? extras.map((extra) => extraField(draft, extra)) : [],
  };
}

function listTable(draft: Options, key: keyof typeof LISTS): object {
  const spare = key === "breadths" ? 0 : Math.min(SPARE_ROWS, MAX_LISTED - draft[key].length);
  const names = [...draft[key].map(listedName), ...Array.from({ length: spare }, () => "")];
  const title = t(`MBEZ.Degrees.Table.${key}.name`);
  return {
    title,
    hint: t(`MBEZ.Degrees.Table.${key}.hint`),
    ours: key !== "secondaries",
    grows: spare > 0,
    names: names.map((value, index) => ({ name: `${key}-${index}`, value, label: `${title} ${index + 1}` })),
  };
}

export function dieField(draft: Options, rank: number): FormField {
  return numberField(`dieFaces-${rank}`, t("MBEZ.Degrees.RankOf", { rank }), draft.dieFaces[rank] ?? null);
}

function numberTable(key: string, fields: FormField[]): object | false {
  const texts = { title: t(`MBEZ.Degrees.Table.${key}.name`), hint: t(`MBEZ.Degrees.Table.${key}.hint`) };
  return fields.length > 0 && { ...texts, key, ours: key !== "prices", fields };
}

function tables(draft: Options, force: Options): object[] {
  const usesDieRanks = force.die !== "universal" || force.secondary || force.powers;
  const dice = Array.from({ length: usesDieRanks ? DIE_RANKS : 0 }, (_, rank) => dieField(draft, rank));
  const all = [
    force.pool === "skill" && listTable(draft, "skills"),
    force.die === "ability" && listTable(draft, "abilities"),
    numberTable("dieFaces", dice),
    force.modifier === "breadth" && listTable(draft, "breadths"),
    force.secondary && listTable(draft, "secondaries"),
    numberTable("cap", force.adrenaline || force.freeWill ? [extraField(draft, "boostCap")] : []),
    numberTable(
      "prices",
      pricesInUse(force).map((key) => extraField(draft, key)),
    ),
  ];
  return all.filter((table) => table !== false);
}

export function rulebookContext(draft: Options): object {
  const force = inForce(draft);
  return {
    presets: Object.entries(PRESETS).map(([key, preset]) => ({
      key,
      label: t(`MBEZ.Degrees.Preset.${key}.name`),
      hint: t(`MBEZ.Degrees.Preset.${key}.hint`),
      chosen: Object.entries(preset).every(([rule, value]) => draft[rule as Switch] === value),
    })),
    sections: CATALOGUE.filter(({ form }) => !form || force.dice).map((section) => ({
      class: section.class,
      title: t(`MBEZ.Degrees.Section.${section.key}`),
      rows: section.entries.map((entry) => entryRow(draft, force, section, entry)),
    })),
    tables: tables(draft, force),
  };
}
