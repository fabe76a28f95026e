/** Two rolls against each other: the resister's skill total is the DN, so a tie goes to the one who acts. */
import { sumOf } from "../../../../core/rules/parts";
import { type Check, checkOutcome, type CheckTerms, modifiersOn } from "./check";

function penaltyOf({ modifiers }: CheckTerms): number {
  return sumOf(modifiersOn("dn", modifiers));
}

/** The DN that a roll sets. It has none of its own for wounds to raise, so they lower it, as in ruling 12. */
export function opposingDn(roll: Check): number {
  return checkOutcome(roll).total - penaltyOf(roll);
}
