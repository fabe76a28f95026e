import { type Chart, lookUp, requireWhole } from "../../../../core/rules/chart";

export type SuccessLevel = "failure" | "minimal" | "solid" | "good" | "superior" | "spectacular" | "spectacularPlus";

export const SUCCESS_CHART: Chart<SuccessLevel> = [
  [-1, "failure"],
  [0, "minimal"],
  [4, "solid"],
  [8, "good"],
  [12, "superior"],
  [16, "spectacular"],
  [Infinity, "spectacularPlus"],
];

export function successLevel(resultPoints: number): SuccessLevel {
  requireWhole({ resultPoints });
  return lookUp(SUCCESS_CHART, resultPoints);
}

/** The Special Results value: 1 at 0 to 2 result points, one more for every three, and nothing for a failure. */
export function specialResult(resultPoints: number): number {
  requireWhole({ resultPoints });
  return resultPoints < 0 ? 0 : Math.floor(resultPoints / 3) + 1;
}
