/** Labelled inputs for the `degrees/apps/field` partial, and their reading. */
import { askWithTemplate, type TemplateQuestion } from "../../../core/forms/form-dialog";
import type { FormValues } from "../../../core/forms/form-values";
import { numeral, t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { degreeName } from "../data/labels";
import { RUNGS } from "../rules/ladder";

export interface FormField {
  type: "text" | "number" | "select" | "tick";
  name: string;
  label: string;
  value: string | number | boolean | null;
  options?: { value: string; label: string; selected: boolean }[];
  hint?: string;
}

export type Pairs = readonly (readonly [value: string | number, label: string])[];

export function textField(name: string, label: string, value = ""): FormField {
  return { type: "text", name, label, value };
}

export function numberField(name: string, label: string, value: number | null): FormField {
  return { type: "number", name, label, value };
}

export function tickField(name: string, label: string, value: boolean): FormField {
  return { type: "tick", name, label, value };
}

export function selectField(name: string, label: string, pairs: Pairs, value: string | number = ""): FormField {
  const options = pairs.map(([each, label]) => ({ value: `${each}`, label, selected: `${each}` === `${value}` }));
  return { type: "select", name, label, value, options };
}

export function pairs<Key extends string | number>(keys: readonly Key[], label: (key: Key) => string): Pairs {
  return keys.map((key) => [key, label(key)]);
}

/** The ladder, best first, under a choice that names no degree. */
export function degreeField(blank: string, value: number | null): FormField {
  const rungs = pairs(RUNGS.toReversed(), (rung) => `${degreeName(rung)} (${numeral(rung)})`);
  return selectField("named", t("MBEZ.Degrees.Roll.Degree"), [["", blank], ...rungs], value ?? "");
}

/** An emptied number keeps the field's value; one out of bounds is refused by name. */
export function readNumber(values: FormValues, { name, label, value }: FormField, min: number, max: number): number {
  const number = values.integer(name, Number(value ?? min));
  if (number < min || number > max) throw new Refusal("MBEZ.Degrees.Refusal.Bounds", { label, min, max });
  return number;
}

export function readName(values: FormValues, { name, label }: FormField): string {
  const text = values.text(name);
  if (!text) throw new Refusal("MBEZ.Degrees.Refusal.Blank", { label });
  return text;
}

interface FieldsQuestion<Answer> extends Pick<TemplateQuestion<Answer>, "title" | "read" | "preview"> {
  hint?: string;
  fields: (FormField | false)[];
  submit?: TemplateQuestion<Answer>["submit"];
}

/** A dialog that is a list of fields. Those given as false are left out. */
export function askFields<Answer>({ hint, fields, ...question }: FieldsQuestion<Answer>): Promise<Answer | null> {
  const shown = fields.filter((field) => field !== false);
  return askWithTemplate({
    template: "degrees/apps/fields",
    context: { hint, fields: shown.map((field, index) => ({ ...field, autofocus: index === 0 })) },
    submit: { label: t("MBEZ.Degrees.Save"), icon: "fa-check" },
    ...question,
  });
}
