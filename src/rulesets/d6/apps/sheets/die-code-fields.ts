import { Refusal, warnOfRefusal } from "../../../../core/refusal";
import { readDieCode } from "../../cards/die-code-input";

/** Turns each `data-die-code` input into pips. One that cannot be read is explained and put back; the rest still save. */
export function readDieCodes(form: HTMLFormElement, values: Record<string, unknown>): void {
  for (const input of form.querySelectorAll<HTMLInputElement>("input[data-die-code]")) {
    const typed = input.value;
    // If the code changes, the sheet is drawn again; if not, this shows it in its usual spelling.
    input.value = input.defaultValue;
    delete values[input.name];
    if (input.required && !typed.trim()) continue;
    try {
      const pips = readDieCode(typed);
      if (pips < 0) throw new Refusal("MBEZ.D6.Refusal.Negative", { text: typed });
      if (pips !== readDieCode(input.defaultValue)) input.value = typed;
      values[input.name] = pips;
    } catch (error) {
      warnOfRefusal(error);
    }
  }
}
