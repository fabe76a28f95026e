import { withTimers } from "./time";
import { canBeRevived, isDead, isKnockedOut, type Vitals } from "./vitals";

export const DAY_SECONDS = 24 * 60 * 60;

/** By wounds. With none, the patient is only knocked out. */
export const FIRST_AID_DNS: readonly number[] = [8, 9, 11, 12, 14, 18, 22];

/** From one wound to five: the natural healing roll, Medicine's help with it, and Resist Pain. */
// prettier-ignore
export const HEALING_CHART = [
  { days: 1, dn: 10, medicine: 10, resistPain: 9 },
  { days: 1, dn: 12, medicine: 12, resistPain: 11 },
  { days: 3, dn: 14, medicine: 13, resistPain: 15 },
  { days: 3, dn: 16, medicine: 15, resistPain: 20 },
  { days: 1, dn: 18, medicine: 17, resistPain: 26 },
] as const;

export const TREATMENTS = ["firstAid", "medicine", "resistPain"] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** The DN of a treatment, or null when it has nothing to work on. */
export function treatmentDn(treatment: Treatment, vitals: Vitals, time: number): number | null {
  if (treatment !== "firstAid") return isDead(vitals) ? null : (HEALING_CHART[vitals.wounds - 1]?.[treatment] ?? null);
  const treatable = isDead(vitals) ? canBeRevived(vitals, time) : vitals.wounds > 0 || isKnockedOut(vitals);
  return treatable ? (FIRST_AID_DNS[vitals.wounds] ?? null) : null;
}

/** Removes a wound and a whole knockout. A lone K is not one. */
export function giveFirstAid(vitals: Vitals, time: number): Vitals {
  if (treatmentDn("firstAid", vitals, time) === null) return vitals;
  const awake = isKnockedOut(vitals) ? { k: false, o: false } : {};
  return withTimers({ ...vitals, ...awake, wounds: Math.max(0, vitals.wounds - 1), treated: true }, time);
}

export interface HealingRoll {
  dn: number;
  /** The wait that comes before it. */
  seconds: number;
}

/** `fast` is Accelerated Healing, which takes the shorter of this wound's wait and the next lighter one's (ruling 23). */
export function nextHealingRoll(vitals: Vitals, fast: boolean): HealingRoll | null {
  const row = isDead(vitals) ? undefined : HEALING_CHART[vitals.wounds - 1];
  if (!row) return null;
  const lighter = (fast && HEALING_CHART[vitals.wounds - 2]) || row;
  return { dn: row.dn, seconds: Math.min(row.days, lighter.days) * DAY_SECONDS };
}

/** How many waits at the present wound have passed by `time`. */
export function healingRollsDue(vitals: Vitals, fast: boolean, time: number): number {
  const next = nextHealingRoll(vitals, fast);
  return next ? Math.max(0, Math.floor((time - (vitals.healingSince ?? time)) / next.seconds)) : 0;
}

/** One or more natural healing rolls: the time that they stood for, and the wounds that they healed. */
export interface Healing {
  seconds: number;
  wounds: number;
}

export function healNaturally(vitals: Vitals, { seconds, wounds }: Healing, time: number): Vitals {
  if (isDead(vitals)) return vitals;
  const healingSince = (vitals.healingSince ?? time) + seconds;
  return withTimers({ ...vitals, wounds: Math.max(0, vitals.wounds - wounds), healingSince, healingHelp: 0 }, time);
}
