import type { FormValues } from "../../../core/forms/form-values";
import { Refusal } from "../../../core/foundry/refusal";

export function inRange(value: number, label: string, min: number, max: number): number {
  if (value < min || value > max) throw new Refusal("MBEZ.Plus.Refusal.Range", { label, min, max });
  return value;
}

/** A number within bounds. An emptied field is the least. */
export function readWithin(values: FormValues, name: string, label: string, min: number, max: number): number {
  return inRange(values.integer(name, min), label, min, max);
}
