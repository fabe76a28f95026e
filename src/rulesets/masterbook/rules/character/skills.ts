import type { Attribute } from "./attributes";

// prettier-ignore
export const SKILLS: Record<Attribute, readonly string[]> = {
  prowess: [
    "acrobatics", "beastRiding", "boating", "dodge", "driving", "energyWeapons", "fireCombat", "gunnery",
    "lockPicking", "meleeCombat", "meleeParry", "missileWeapons", "piloting", "prestidigitation", "stealth",
    "unarmedCombat", "unarmedParry",
  ],
  brawn: ["climbing", "lifting", "resistPain", "running", "swimming", "thrownWeapons"],
  insight: [
    "artist", "business", "camouflage", "computerOps", "demolitions", "firstAid", "forgery", "linguistics",
    "medicine", "navigation", "perception", "research", "scholar", "science", "tracking",
  ],
  wits: [
    "charm", "con", "disguise", "etiquette", "interrogation", "intimidation", "streetwise", "survival", "willpower",
  ],
};

/** Our default, not the book's list; the GM can change it. */
// prettier-ignore
export const TRAINED_ONLY: readonly string[] = [
  "acrobatics", "lockPicking", "piloting", "prestidigitation", "computerOps", "demolitions", "forgery",
  "linguistics", "medicine", "scholar", "science",
];

/** The DN that a Disguise roll gains at rating 0. No other skill's chart has such a row. */
export const UNTRAINED_DISGUISE = 5;

/** Ruling 1. */
export function tensRollAgain(skillRating: number): boolean {
  return skillRating >= 1;
}

/** Ruling 5. */
// prettier-ignore
export const INTERACTION_SKILLS: readonly string[] = [
  "charm", "con", "etiquette", "interrogation", "intimidation", "streetwise",
];
