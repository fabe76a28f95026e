import { requireWhole } from "../../../core/rules/chart";

export const MAX_AGE = 999;
const OLD_AGE = 65;
const STEADY_WILL = 3;

export interface AgeDice {
  /** To share among the characteristics, which start at one die each. */
  characteristics: number;
  specialties: number;
  /** In each career. */
  career: number;
  /** The dice limit. */
  maximum: number;
}

/** The age formula. Ruling 2: it rounds down, and age starts at 1. */
export function ageDice(age: number): AgeDice {
  requireWhole({ age });
  if (age < 1 || age > MAX_AGE) throw new RangeError(`age must be from 1 to ${MAX_AGE}, not ${age}`);
  const every = (years: number): number => Math.floor(age / years);
  return { characteristics: every(10), specialties: 2 * every(8), career: 2 * every(12), maximum: 1 + every(12) };
}

/** Each started decade counts. */
export function decadesOfOldAge(age: number): number {
  return Math.max(0, Math.ceil((age - OLD_AGE) / 10));
}

export function needsWillRoll(age: number, will: number): boolean {
  return age > OLD_AGE && will < STEADY_WILL;
}
