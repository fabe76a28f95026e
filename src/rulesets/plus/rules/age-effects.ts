import { type Chart, lookUp } from "../../../core/rules/chart";
import { sum } from "../../../core/rules/parts";
import { changed, type Characteristic, type Characteristics, characteristicsFrom } from "./characteristics";
import type { Skill } from "./skills";

/** Ruling 4: so many d6 move that many dice; a d2 or d3 is rolled to find how many. A negative count is a loss. */
export type AgeEffect = readonly [characteristic: Characteristic, count: number, sides: 2 | 3 | 6];

interface Band {
  effects: AgeEffect[];
  moneyDice: number;
}

// prettier-ignore
export const AGE_BANDS: Chart<Band> = [
  [8, { moneyDice: 0, effects: [["body", -2, 3], ["reason", -2, 6], ["strength", -2, 6], ["education", -2, 6],
                                ["will", -1, 6], ["reflexes", 1, 6], ["luck", 1, 3]] }],
  [15, { moneyDice: 0, effects: [["body", -1, 3], ["reason", -1, 6], ["strength", -1, 6], ["education", -1, 6],
                                 ["intuition", 1, 6], ["luck", 1, 2]] }],
  [29, { moneyDice: 0, effects: [] }],
  [34, { moneyDice: 1, effects: [["body", -1, 3], ["intuition", 1, 6]] }],
  [44, { moneyDice: 2, effects: [["strength", -1, 6], ["reason", 1, 6]] }],
  [54, { moneyDice: 3, effects: [["reflexes", -1, 6], ["education", 1, 6]] }],
  [65, { moneyDice: 0, effects: [["body", -2, 3], ["luck", -1, 6], ["specialEffect", 1, 6]] }],
];

/** The oldest band's die goes to Will unless the player puts it in a Special Effect. */
export function ageBand(age: number, toSpecialEffect = false): Band {
  const { effects, moneyDice } = lookUp(AGE_BANDS, age);
  const redirect = (key: Characteristic): Characteristic =>
    key === "specialEffect" && !toSpecialEffect ? "will" : key;
  return { moneyDice, effects: effects.map(([key, count, sides]) => [redirect(key), count, sides]) };
}

export function withChanges(characteristics: Characteristics, changes: Partial<Characteristics>): Characteristics {
  return characteristicsFrom((key) => changed(characteristics[key], changes[key] ?? 0));
}

/** Each of these loses 1d3 dice for each started decade past 65. */
export const DECLINING = ["characteristics", "athletics", "senses"] as const;
export type Declining = (typeof DECLINING)[number];

/** The dice that each member of a group can lose, by characteristic or by skill id. */
export function losable(
  group: Declining,
  characteristics: Characteristics,
  skills: readonly Skill[],
): Record<string, number> {
  const dice: [string, number][] =
    group === "characteristics"
      ? Object.entries(characteristics).map(([key, count]) => [key, count - 1])
      : skills.filter(({ nature }) => nature === group).map(({ id, dice: count }) => [id, count]);
  return Object.fromEntries(dice.filter(([, count]) => count > 0));
}

/** A group loses what was rolled, or all that it can. */
export function lossDue(rolled: number, available: Record<string, number>): number {
  return Math.min(rolled, sum(Object.values(available)));
}
