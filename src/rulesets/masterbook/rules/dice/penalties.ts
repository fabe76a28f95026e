import { type Chart, lookUp } from "../../../../core/rules/chart";
import { type Attribute, isPhysical } from "../character/attributes";
import { severity, type Vitals } from "../combat/vitals";

/** DN by wounds. A character with more than four is out, and keeps the last row if the GM rolls for them anyway. */
export const WOUND_PENALTIES: Chart<{ physical: number; other: number }> = [
  [1, { physical: 0, other: 0 }],
  [2, { physical: 2, other: 0 }],
  [3, { physical: 4, other: 2 }],
  [4, { physical: 8, other: 8 }],
];

export const KNOCKDOWN_PENALTY = 4;

export function woundPenalty(vitals: Vitals, attribute: Attribute): number {
  return lookUp(WOUND_PENALTIES, severity(vitals))[isPhysical(attribute) ? "physical" : "other"];
}

export function knockdownPenalty(vitals: Vitals, attribute: Attribute): number {
  return vitals.knockdown && isPhysical(attribute) ? KNOCKDOWN_PENALTY : 0;
}
