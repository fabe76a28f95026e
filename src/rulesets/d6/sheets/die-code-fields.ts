import { readField } from "../../../core/forms/sheet-inputs";
import type { FormField } from "../../../core/foundry/elements";
import { Refusal } from "../../../core/foundry/refusal";
import { readDieCode } from "../cards/die-code-input";

/** A field's value; in pips, for an input marked `data-die-code`. */
export function readD6Field(field: FormField): unknown {
  const value = readField(field);
  if (typeof value !== "string" || !("dieCode" in field.dataset)) return value;
  const pips = readDieCode(value);
  if (pips < 0) throw new Refusal("MBEZ.D6.Refusal.Negative", { text: value });
  return pips;
}
