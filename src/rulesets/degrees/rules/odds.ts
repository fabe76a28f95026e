import { sum } from "../../../core/rules/parts";
import { combine, type Group, type Role } from "./throw";

/** The chance of each value. Values that cannot come up are absent. */
export type Distribution = Map<number, number>;

/** The highest die is at most a value when every die is, and those chances multiply. */
function highestOf(groups: readonly Group[], role: Role): Distribution {
  const dice = groups.filter((group) => group.role === role && group.count > 0);
  const least = Math.max(0, ...dice.map(({ modifier }) => modifier + 1));
  const most = Math.max(0, ...dice.map(({ faces, modifier }) => faces + modifier));
  const chances: Distribution = new Map();
  let below = 0;
  for (let value = least; value <= most; value++) {
    const atMost = dice.reduce(
      (chance, { count, faces, modifier }) => chance * Math.min(1, (value - modifier) / faces) ** count,
      1,
    );
    chances.set(value, atMost - below);
    below = atMost;
  }
  return chances;
}

function joint(first: Distribution, second: Distribution, join: (a: number, b: number) => number): Distribution {
  const chances: Distribution = new Map();
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) {
      const value = join(a, b);
      chances.set(value, (chances.get(value) ?? 0) + chanceOfA * chanceOfB);
    }
  }
  return chances;
}

export function resultOdds(groups: readonly Group[]): Distribution {
  const action = joint(highestOf(groups, "action"), highestOf(groups, "partner"), (a, b) => a + b);
  const positive = joint(action, highestOf(groups, "positive"), Math.max);
  const kept = joint(positive, highestOf(groups, "negative"), (good, bad) => combine(good, bad, 0));
  return joint(kept, highestOf(groups, "drama"), (result, drama) => result + Math.sign(result) * drama);
}

/** Exactly 1 for a certainty, and never for anything else, whatever the sum's rounding. */
export function chanceOf(odds: Distribution, holds: (result: number) => boolean): number {
  const chances = [...odds].filter(([result]) => holds(result)).map(([, chance]) => chance);
  return chances.length === odds.size ? 1 : Math.min(sum(chances), 1 - Number.EPSILON);
}
