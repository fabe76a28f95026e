/** What a treatment that was rolled a while ago is still worth (ruling 22). */
import type { VitalsEvent } from "./events";
import type { Treatment } from "./healing";
import { isKnockedOut, type Vitals } from "./vitals";

/** How long a treatment stays good without the GM. */
export const TREATMENT_SECONDS = 60;

/** `value` is the Special Results value, which is 0 for a failure. */
export function treatmentEvent(treatment: Treatment, value: number, again: boolean): VitalsEvent {
  if (treatment === "firstAid") return { type: "firstAid", success: value > 0, again };
  return treatment === "medicine" ? { type: "medicine", help: value } : { type: "resistPain", wounds: value };
}

/** The DN rises with the chart's, keeping whatever the GM added. It never falls, so waiting gains nothing. */
export function raisedDn(dn: number, chartThen: number, chartNow: number): number {
  return dn + Math.max(0, chartNow - chartThen);
}

/** Whether a higher roll could do more for a patient who was like this before the treatment. */
export function canDoMore(treatment: Treatment, value: number, before: Vitals): boolean {
  if (treatment === "firstAid") return value === 0;
  return treatment === "medicine" || Math.max(value, before.painResisted) < before.wounds;
}

/** Whether the patient is still as a treatment left them. */
export function isAsLeft(left: Vitals, now: Vitals): boolean {
  return (["wounds", "treated", "healingHelp", "painResisted", "slain"] as const).every(
    (key) => left[key] === now[key],
  );
}

export type Benefit = "nothing" | "wound" | "knockout" | "woundAndKnockout" | "help" | "pain";

export function benefitOf(before: Vitals, after: Vitals): Benefit {
  const woke = isKnockedOut(before) && !isKnockedOut(after);
  if (after.wounds < before.wounds) return woke ? "woundAndKnockout" : "wound";
  if (woke) return "knockout";
  if (after.healingHelp > before.healingHelp) return "help";
  return Math.min(after.painResisted, after.wounds) > before.painResisted ? "pain" : "nothing";
}
