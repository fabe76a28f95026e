import type { FormValues } from "../../../core/apps/form-values";
import { Refusal } from "../../../core/refusal";

/** A number within bounds. An emptied field is the least. */
export function readWithin(values: FormValues, name: string, label: string, min: number, max: number): number {
  const value = values.integer(name, min);
  if (value < min || value > max) throw new Refusal("MBEZ.Plus.Refusal.Range", { label, min, max });
  return value;
}
