/** The budgets and limits of a new character. */
import { type Chart, lookUp } from "../../../../core/rules/chart";

export const ATTRIBUTE_POINTS = 34;
export const MIN_ATTRIBUTE = 5;
export const MAX_ATTRIBUTE = 13;
export const MAX_STARTING_SKILL = 3;

export const EXPERIENCES = ["inexperienced", "accomplished"] as const;
export type Experience = (typeof EXPERIENCES)[number];

export const COLUMNS = [1, 2, 3] as const;

// prettier-ignore
const SKILL_POINTS_CHART: Record<Experience, Chart<number>> = {
  inexperienced: [[5,  6], [6,  7], [7,  8], [8,  9], [9, 10], [10, 10], [11, 11], [12, 12], [13, 13]],
  accomplished:  [[5, 12], [6, 14], [7, 16], [8, 18], [9, 20], [10, 21], [11, 22], [12, 24], [13, 26]],
};

export function skillBudget(insight: number, experience: Experience): number {
  return lookUp(SKILL_POINTS_CHART[experience], insight);
}

/** How many advantages a column allows. Column 3 belongs to settings with the uncanny in them. */
export function advantageLimit(column: number, uncanny: boolean): number {
  return [3, 2, Number(uncanny)][column - 1] ?? 0;
}
