import { type Chart, lookUp } from "../../../core/rules/chart";

type AgeRow = [
  characteristics: number,
  given: number,
  specialties: number,
  careers: number[],
  maximum: number,
  money: number,
];

export const TABLE_AGES = { min: 16, max: 32 };

/** Table 1, by age. Ruling 3 says which column is which. */
// prettier-ignore
const AGES: Chart<AgeRow> = [
  [16, [2,  5, 5, [2],                3,  25]],
  [17, [2,  5, 5, [3],                3,  50]],
  [18, [2,  6, 5, [3, 2],             3,  75]],
  [19, [3,  6, 5, [3, 3],             3, 100]],
  [20, [3,  7, 5, [3, 3],             3, 100]],
  [21, [3,  7, 5, [3, 3, 2],          3, 100]],
  [22, [3,  8, 6, [3, 3, 3],          3, 100]],
  [23, [4,  8, 6, [3, 3, 3],          4, 150]],
  [24, [4,  9, 6, [3, 3, 3, 2],       4, 150]],
  [25, [4,  9, 6, [4, 3, 3, 3],       4, 150]],
  [26, [4, 10, 6, [4, 3, 3, 3],       4, 150]],
  [27, [4, 10, 6, [4, 4, 3, 3, 2],    4, 200]],
  [28, [5, 11, 7, [4, 4, 3, 3, 3],    4, 200]],
  [29, [5, 11, 7, [4, 4, 4, 3, 3],    4, 200]],
  [30, [5, 12, 7, [4, 4, 4, 3, 3, 2], 4, 200]],
  [31, [5, 12, 7, [4, 4, 4, 4, 3, 3], 4, 200]],
  [32, [5, 13, 7, [4, 4, 4, 4, 3, 3], 4, 200]],
];

export interface Allowance {
  characteristics: number;
  /** Added to the dice in Strength, Reflexes, Education and Will. */
  given: number;
  specialties: number;
  /** The dice in each career. */
  careers: number[];
  /** Null is no limit. */
  maximum: number | null;
  /** What each pip of the money roll is worth. */
  money: number;
}

/** An age off the table takes its nearest row. */
export function tableAllowance(age: number): Allowance {
  const [characteristics, given, specialties, careers, maximum, money] = lookUp(AGES, age);
  return { characteristics, given, specialties, careers: [...careers], maximum, money };
}

export const LEVELS = ["ordinary", "professional", "adventurer", "hero", "superHero", "mythicHero"] as const;
export type Level = (typeof LEVELS)[number];

/** Table 2. */
// prettier-ignore
export const LEVEL_BONUSES = {
  professional: { characteristics:  2, given:  3, specialties:  4, career: 1, maximum: 4 },
  adventurer:   { characteristics:  4, given:  6, specialties:  8, career: 2, maximum: 5 },
  hero:         { characteristics:  6, given:  9, specialties: 12, career: 3, maximum: 5 },
  superHero:    { characteristics:  9, given: 12, specialties: 16, career: 5, maximum: 6 },
  mythicHero:   { characteristics: 12, given: 18, specialties: 20, career: 7, maximum: null },
};

/** Ruling 5: the level's maximum replaces the age's. */
export function atLevel(allowance: Allowance, level: Level): Allowance {
  if (level === "ordinary") return allowance;
  const bonus = LEVEL_BONUSES[level];
  return {
    characteristics: allowance.characteristics + bonus.characteristics,
    given: allowance.given + bonus.given,
    specialties: allowance.specialties + bonus.specialties,
    careers: allowance.careers.map((dice) => dice + bonus.career),
    maximum: bonus.maximum,
    money: allowance.money,
  };
}
