import { type Chart, lookUp } from "../../../core/rules/chart";

/** The age chart's money dice join these (ruling 3). */
export const MONEY_DICE = 2;

const MOST_SAVED = 50;

/** By 2d6: the percentage added, and the percentage of that which must go on purchases. */
export const SAVINGS: Chart<readonly [saved: number, purchases: number]> = [
  [7, [0, 0]],
  [9, [10, 50]],
  [11, [25, 35]],
  [12, [50, 25]],
];

export interface Money {
  cash: number;
  /** Only for possessions. */
  purchases: number;
}

export function startingMoney(rolled: number, amount: number, modifier: number): number {
  return Math.round(rolled * amount * modifier);
}

/** Ruling 6: one roll for each earlier career, counted in order until half as much again is saved. */
export function withSavings(starting: number, rolls: readonly number[]): Money {
  let percent = 0;
  let purchases = 0;
  for (const roll of rolls) {
    const [saved, spent] = lookUp(SAVINGS, roll);
    const added = Math.min(saved, MOST_SAVED - percent);
    percent += added;
    purchases += added * spent;
  }
  purchases = Math.round((starting * purchases) / 10_000);
  return { cash: starting + Math.round((starting * percent) / 100) - purchases, purchases };
}
