/** The rules as the text lists them, by Class and Level, each with the numbers and choices that it brings. */
import { MAX_DICE, MAX_FACES } from "./character";
import type { Forms, NUMBERS, Options, Switch } from "./options";

export type NumberKey = keyof typeof NUMBERS;
export type Extra = NumberKey | "rankDice" | "advanceEvery" | "mixing";

export interface Entry {
  /** A switch, or one value of the section's form. */
  key: Switch | Forms["pool" | "die" | "modifier"];
  /** Null where the text gives none. */
  level: number | null;
  extras: Extra[];
}

export interface Section {
  key: string;
  class: number;
  /** Set when the entries are alternatives. */
  form?: "pool" | "die" | "modifier";
  entries: Entry[];
}

function entry(key: Entry["key"], level: number | null = null, ...extras: Extra[]): Entry {
  return { key, level, extras };
}

export const CATALOGUE: Section[] = [
  { key: "degrees", class: 0, entries: [entry("dice")] },
  {
    key: "pool",
    class: 1,
    form: "pool",
    entries: [entry("universal", 1, "universalPool"), entry("level", 2), entry("skill", 3)],
  },
  {
    key: "die",
    class: 1,
    form: "die",
    entries: [entry("universal", 1, "universalDie"), entry("level", 3), entry("ability", 4)],
  },
  {
    key: "modifier",
    class: 1,
    form: "modifier",
    entries: [
      entry("none"),
      entry("universal", 2, "universalModifier"),
      entry("level", 3),
      entry("specialty", 4),
      entry("breadth", 5),
    ],
  },
  {
    key: "creation",
    class: 2,
    entries: [entry("random", 1, "rankDice"), entry("templates", 2), entry("points", 3, "budget", "budgetDice")],
  },
  { key: "time", class: 3, entries: [entry("scenes", 2), entry("acts", 3)] },
  {
    key: "situation",
    class: 3,
    entries: [
      entry("negative", 1),
      entry("pain", 1),
      entry("injury", 2),
      entry("fatigue", 2),
      entry("disease", 3),
      entry("adrenaline", 3),
      entry("freeWill", 3),
      entry("fear", 3),
      entry("will", 4),
      entry("drama", 5),
      entry("story", 5),
    ],
  },
  {
    key: "advancement",
    class: 4,
    entries: [
      entry("templateMethod", 2, "advanceEvery"),
      entry("diceMethod", 3),
      entry("attrition", 4),
      entry("fatality", 4),
    ],
  },
  { key: "mechanics", class: 5, entries: [entry("mixed", null, "mixing"), entry("contests")] },
  {
    key: "characters",
    class: 5,
    entries: [
      entry("powers", 2),
      entry("secondary", 3),
      entry("personality", 3),
      entry("synergy"),
      entry("backgrounds", 3),
      entry("nested", 4),
    ],
  },
  {
    key: "adjudication",
    class: 6,
    entries: [entry("conversion"), entry("attachments"), entry("needs"), entry("addiction")],
  },
];

/** The prices of whatever the rules in force let a character buy. */
export function pricesInUse(options: Options): NumberKey[] {
  const lasting = options.injury || options.disease || options.fear;
  const used: Partial<Record<NumberKey, boolean>> = {
    skillCost: options.pool === "skill" || options.powers,
    abilityCost: options.die === "ability" || options.powers,
    specialtyCost: options.modifier === "breadth",
    poolLevelCost: options.pool === "level" || options.powers,
    dieLevelCost: options.die === "level" || options.powers,
    bonusLevelCost: options.modifier === "level",
    powerCost: options.powers,
    secondaryCost: options.secondary,
    personalityCost: options.personality,
    synergyCost: options.synergy,
    actReturn: lasting,
    partReturn: lasting,
    playReturn: lasting,
    everReturn: lasting,
  };
  return (Object.keys(used) as NumberKey[]).filter((key) => options.points && used[key]);
}

export const MAX_MODIFIER = 100;

/** The die table may run on to rank 8, which only a die level can reach. */
export const DIE_RANKS = 9;

const BOUNDS: Partial<Record<NumberKey, [min: number, max: number]>> = {
  universalPool: [1, MAX_DICE],
  universalDie: [2, MAX_FACES],
  budget: [0, 999],
  budgetDice: [0, MAX_DICE],
  boostCap: [1, 12],
};

export function boundsOf(key: NumberKey): [min: number, max: number] {
  return BOUNDS[key] ?? [0, MAX_MODIFIER];
}
