/** Ruling 1. A character with no dice in Special Effect has none. */
export const CHARACTERISTICS = [
  "body",
  "strength",
  "reflexes",
  "luck",
  "reason",
  "education",
  "intuition",
  "will",
  "specialEffect",
] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];

/** Dice in each. */
export type Characteristics = Record<Characteristic, number>;

export function characteristicsFrom(dice: (key: Characteristic) => number): Characteristics {
  return Object.fromEntries(CHARACTERISTICS.map((key) => [key, dice(key)])) as Characteristics;
}

export function leastDice(key: Characteristic): number {
  return key === "specialEffect" ? 0 : 1;
}

/** Ruling 4: a characteristic keeps at least one die. */
export function changed(dice: number, change: number): number {
  return dice && Math.max(1, dice + change);
}
