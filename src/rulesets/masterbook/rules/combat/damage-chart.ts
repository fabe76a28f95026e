import { type Chart, lookUp, requireWhole } from "../../../../core/rules/chart";

export type Knockout = "" | "K" | "O" | "KO" | "K/O";

export interface DamageResult {
  knockout: Knockout;
  wounds: number;
  knockdown: boolean;
}

export const NO_DAMAGE: Readonly<DamageResult> = Object.freeze({ knockout: "", wounds: 0, knockdown: false });

// prettier-ignore
export const DAMAGE_CHART: Chart<readonly [knockout: Knockout, wounds: number]> = [
  [0, ["", 0]],    [1, ["O", 0]],    [2, ["K", 0]],   [3, ["O", 0]],   [4, ["", 0]],
  [5, ["O", 0]],   [6, ["K", 0]],    [7, ["KO", 0]],  [8, ["K/O", 1]], [9, ["K/O", 1]],
  [10, ["K", 2]],  [11, ["K/O", 2]], [12, ["KO", 2]], [13, ["K", 3]],  [14, ["K/O", 3]],
  [15, ["KO", 3]], [16, ["K", 4]],   [17, ["KO", 4]], [18, ["K", 5]],  [19, ["KO", 5]],
  [20, ["K", 6]],
];

const LAST_ROW = 20;

/** The fewest damage result points that wound. */
export const WOUNDS_FROM = DAMAGE_CHART.findIndex(([, [, wounds]]) => wounds > 0);

/** Our default, not the book's marks; the GM can change it. */
export const KNOCKDOWN_FROM = 4;

export function damageResult(resultPoints: number, knockdownFrom = KNOCKDOWN_FROM): DamageResult {
  requireWhole({ resultPoints });
  if (resultPoints < 0) return { ...NO_DAMAGE };
  const [knockout, wounds] = lookUp(DAMAGE_CHART, resultPoints);
  return { knockout, wounds: wounds + Math.max(0, resultPoints - LAST_ROW), knockdown: resultPoints >= knockdownFrom };
}

export function doesHarm({ knockout, wounds, knockdown }: DamageResult): boolean {
  return knockout !== "" || wounds > 0 || knockdown;
}
