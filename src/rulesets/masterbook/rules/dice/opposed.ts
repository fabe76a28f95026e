/** Two rolls against each other: the resister's skill total is the DN, so a tie goes to the one who acts. */
import { sumOf } from "../../../../core/rules/parts";
import { BONUS_CHART } from "./bonus-chart";
import { type Check, checkOdds, checkOutcome, type CheckTerms, modifiersOn, type Odds, ratingOf } from "./check";
import { successChance } from "./odds";

const LOWEST_BONUS = BONUS_CHART[0][1];

/** The chance of a higher one is below one in a million million. */
const HIGHEST_BONUS = 40;

function penaltyOf({ modifiers }: CheckTerms): number {
  return sumOf(modifiersOn("dn", modifiers));
}

/** The DN that a roll sets. It has none of its own for wounds to raise, so they lower it, as in ruling 12. */
export function opposingDn(roll: Check): number {
  return checkOutcome(roll).total - penaltyOf(roll);
}

/** Each DN that the other side may set, with its chance. */
function opposingDns(other: CheckTerms | Check): { dn: number; chance: number }[] {
  if ("dice" in other) return [{ dn: opposingDn(other), chance: 1 }];
  const atLeast = (bonus: number): number => successChance({ rating: 0, dn: bonus, openEnded: other.openEnded });
  return Array.from({ length: HIGHEST_BONUS - LOWEST_BONUS + 1 }, (_, step) => {
    const bonus = LOWEST_BONUS + step;
    return { dn: ratingOf(other) - penaltyOf(other) + bonus, chance: atLeast(bonus) - atLeast(bonus + 1) };
  });
}

/** The chance of winning against a roll that is made, or one still to come with no Life Point on it. */
export function opposedOdds(own: CheckTerms, other: CheckTerms | Check, acts: boolean): Odds {
  const losing = { plain: 0, withLifePoint: 0 };
  const winning = { plain: 0, withLifePoint: 0 };
  for (const { dn, chance } of opposingDns(other)) {
    const odds = checkOdds({ ...own, dn }, acts ? 0 : 1);
    for (const key of ["plain", "withLifePoint"] as const) {
      winning[key] += chance * (odds?.[key] ?? 0);
      losing[key] += chance * (1 - (odds?.[key] ?? 0));
    }
  }
  // As a share of both, so that a certainty is exactly 1 whatever the rounding.
  const share = (key: keyof Odds): number => winning[key] / (winning[key] + losing[key]);
  return { plain: share("plain"), withLifePoint: share("withLifePoint") };
}
