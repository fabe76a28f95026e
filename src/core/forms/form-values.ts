import { Refusal } from "../foundry/refusal";
import { MAX_LABEL, MAX_NUMBER } from "../rules/limits";

/** A dialog's inputs, by name. An emptied number is no error, and a fraction is rounded as Foundry's fields do. */
export class FormValues {
  constructor(private readonly values: Record<string, unknown>) {}

  has(name: string): boolean {
    return name in this.values;
  }

  text(name: string): string {
    const value = this.values[name];
    const text = typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";
    if (text.length > MAX_LABEL) throw new Refusal("MBEZ.Refusal.TextTooLong", { limit: MAX_LABEL });
    return text;
  }

  optionalInteger(name: string): number | null {
    const text = this.text(name);
    const value = Math.round(Number(text));
    if (text === "" || Number.isNaN(value)) return null;
    if (Math.abs(value) > MAX_NUMBER) throw new Refusal("MBEZ.Refusal.NumberTooLarge", { limit: MAX_NUMBER });
    return value || 0;
  }

  integer(name: string, fallback = 0): number {
    return this.optionalInteger(name) ?? fallback;
  }

  checked(name: string): boolean {
    return this.values[name] === true;
  }

  choice<const Value extends string>(name: string, choices: readonly Value[], fallback: Value): Value {
    return choices.find((choice) => choice === this.text(name)) ?? fallback;
  }
}
