/** The core roll. The Companion has none, so all of this is ours. */
import { requireWhole } from "../../../core/rules/chart";
import { type Part, sumOf } from "../../../core/rules/parts";
import { type Die, totalOf } from "./pool";

export const GRADES = ["significantSuccess", "success", "failure", "completeFailure", "toxic"] as const;
export type Grade = (typeof GRADES)[number];

/** How far a roll must pass for a Significant Success, and miss for a Complete Failure. */
export interface Margins {
  significant: number;
  complete: number;
}

export const MARGINS: Margins = { significant: 7, complete: 7 };

export interface Terms {
  /** In steps. */
  pool: Part[];
  /** Added to the total. */
  modifiers: Part[];
}

export interface Check extends Terms {
  dice: Die[];
  /** The Fate Dice's second roll; empty until it is made. */
  fate: Die[];
  /** The GM's, afterwards. */
  adjustment: number;
  /** A grade called by hand, which is the only way to a Toxic roll. */
  called: Grade | "";
}

/** The steps that bring a pool back up to the least that penalties leave. */
export function shortfall(pool: readonly Part[], least: number): number {
  const unpenalised = sumOf(pool.filter(({ value }) => value > 0));
  return Math.max(0, Math.min(least, unpenalised) - sumOf(pool));
}

/** There is always a d3 to roll. */
export function poolOf({ pool }: Pick<Terms, "pool">): number {
  return Math.max(1, sumOf(pool));
}

export function checkTotal({ dice, fate, modifiers, adjustment }: Check): number {
  return totalOf(dice) + totalOf(fate) + sumOf(modifiers) + adjustment;
}

/** A roll must meet a target number, and beat another roll. */
export function gradeOf(margin: number, opposed: boolean, { significant, complete }: Margins = MARGINS): Grade {
  requireWhole({ margin, significant, complete });
  if (margin >= (opposed ? 1 : 0)) return margin >= significant ? "significantSuccess" : "success";
  return -margin >= complete ? "completeFailure" : "failure";
}

export function succeeds(grade: Grade | null): boolean {
  return grade === "success" || grade === "significantSuccess";
}
