import { requireWhole } from "../../../../core/rules/chart";
import { diceTotalFor } from "./bonus-chart";

export interface Attempt {
  /** All that is added to the bonus number. */
  rating: number;
  dn: number;
  /** Whether tens on the first two dice roll again. */
  openEnded?: boolean;
  lifePoint?: boolean;
}

/** The chance of a dice total past this is below 1e-30, and is given as 0. */
const HIGHEST_TOTAL = 400;

const tails = new Map<string, number[]>();

/** The exact chance, from 0 to 1, that a roll meets its DN. */
export function successChance({ rating, dn, openEnded = false, lifePoint = false }: Attempt): number {
  requireWhole({ rating, dn });
  const key = `${openEnded} ${lifePoint}`;
  const tail = tails.get(key) ?? chancesOfAtLeast(openEnded, lifePoint);
  tails.set(key, tail);
  return tail[diceTotalFor(dn - rating)] ?? 0;
}

function chancesOfAtLeast(openEnded: boolean, lifePoint: boolean): number[] {
  // Ruling 2: tens on a Life Point's dice always roll again.
  const dice = lifePoint ? [openEnded, openEnded, true, true] : [openEnded, openEnded];
  const chances = dice.reduce(addDie, [1]);
  // Summed from the top, so that the smallest chances are not lost in rounding; the lowest total is a certainty.
  let above = 0;
  const tail = chances.toReversed().map((chance) => (above += chance));
  return tail.toReversed().fill(1, 0, dice.length + 1);
}

/** The chance of each total after one more d10. */
function addDie(chances: readonly number[], openEnded: boolean): number[] {
  const next: number[] = [];
  for (let total = 0; total <= HIGHEST_TOTAL; total++) {
    // A ten that rolls again leaves the same die still to be added, ten lower.
    let ways = (openEnded ? next : chances)[total - 10] ?? 0;
    for (let face = 1; face <= 9; face++) ways += chances[total - face] ?? 0;
    next.push(ways / 10);
  }
  return next;
}
