import { requireOneOf, requireWhole } from "../../../core/rules/chart";

/** How close a task is to a specialty, and what the die's maximum is then divided by. */
export const DIVISORS = { exact: 1, close: 2, similar: 4, notDissimilar: 8, dissimilar: 16, unrelated: 36 } as const;

export type Closeness = keyof typeof DIVISORS;
export const CLOSENESS = Object.keys(DIVISORS) as Closeness[];

/** Ruling 5. */
export function specialtyBonus(faces: number, closeness: Closeness): number {
  requireWhole({ faces });
  requireOneOf(CLOSENESS, { closeness });
  return Math.floor(faces / DIVISORS[closeness]);
}
