import { requireWhole } from "../../../core/rules/chart";

/** The value of each rung. Two rungs share a name, so the value is the key (ruling 2). Macros get this list. */
export const RUNGS = Object.freeze([
  -200, -100, -60, -50, -40, -30, -20, -15, -12, -10, -6, -2, 0, 1, 4, 6, 8, 10, 12, 16, 20, 30, 40, 50, 100, 200,
] as const);

/** The value of the rung that a result falls on. Between two rungs it moves toward zero (ruling 2). */
export function degreeValue(result: number): number {
  requireWhole({ result });
  return (result < 0 ? RUNGS.find((rung) => rung >= result) : RUNGS.findLast((rung) => rung <= result)) ?? 0;
}
