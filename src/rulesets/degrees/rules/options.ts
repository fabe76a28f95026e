/** The GM's choice of rules, and the numbers and lists that go with them. */

/** Each rule that is on or off, with what it needs. A rule comes after all that it needs. */
export const NEEDS = {
  dice: [],
  random: ["dice"],
  templates: [],
  points: ["dice"],
  scenes: [],
  acts: ["scenes"],
  negative: ["dice"],
  pain: ["negative", "scenes"],
  injury: ["negative", "acts"],
  fatigue: ["negative", "scenes"],
  disease: ["negative", "acts"],
  adrenaline: ["fatigue"],
  freeWill: ["fatigue"],
  fear: ["negative"],
  will: ["dice", "scenes"],
  drama: ["dice", "scenes"],
  story: ["dice"],
  templateMethod: ["dice"],
  diceMethod: ["dice"],
  attrition: ["pain", "injury", "fatigue", "disease"],
  fatality: ["attrition"],
  mixed: ["traits"],
  contests: [],
  powers: ["dice"],
  secondary: ["dice"],
  personality: ["dice"],
  synergy: ["mixed"],
  backgrounds: ["negative", "acts"],
  nested: ["breadth"],
  conversion: ["negative"],
  attachments: ["will", "fatigue"],
  needs: [],
  addiction: ["needs"],
} as const;

export type Switch = keyof typeof NEEDS;
export type Need = (typeof NEEDS)[Switch][number];
export const SWITCHES = Object.keys(NEEDS) as Switch[];

/** Each choice among several. Pool, die and modifier are independent (ruling 1). */
export const FORMS = {
  pool: ["universal", "level", "skill"],
  die: ["universal", "level", "ability"],
  modifier: ["none", "universal", "level", "specialty", "breadth"],
  rankDice: ["1d6", "2d3", "1d4", "3d2"],
  advanceEvery: ["act", "part", "play"],
  mixing: ["lower", "best"],
} as const;

export type Forms = { -readonly [Key in keyof typeof FORMS]: (typeof FORMS)[Key][number] };

export const NUMBERS = {
  universalPool: 3,
  universalDie: 10,
  universalModifier: 5,
  budget: 40,
  budgetDice: 0,
  boostCap: 6,
  skillCost: 1,
  specialtyCost: 1,
  abilityCost: 2,
  poolLevelCost: 10,
  dieLevelCost: 8,
  bonusLevelCost: 10,
  powerCost: 0,
  secondaryCost: 1,
  personalityCost: 1,
  synergyCost: 1,
  actReturn: 25,
  partReturn: 50,
  playReturn: 75,
  everReturn: 100,
};

/** A name of "" stands for the one in the language file. */
export interface Listed {
  key: string;
  name: string;
}

function listed(...keys: string[]): Listed[] {
  return keys.map((key) => ({ key, name: "" }));
}

/** The text's own tables are lost; these fill the holes (ruling 3). */
export const LISTS = {
  skills: listed(
    "athletics",
    "combat",
    "craft",
    "humanity",
    "influence",
    "lore",
    "notice",
    "stealth",
    "survival",
    "travel",
  ),
  abilities: listed("agility", "toughness", "intellect", "presence"),
  secondaries: listed("audile", "olfactory", "spatial", "tactile", "visual", "large", "small"),
  breadths: listed("breadth1", "breadth2", "breadth3", "breadth4", "breadth5", "breadth6"),
};

export type Options = Record<Switch, boolean> & Forms & typeof NUMBERS & typeof LISTS & { dieFaces: number[] };

export function switchedOn(on: readonly Switch[]): Record<Switch, boolean> {
  return Object.fromEntries(SWITCHES.map((key) => [key, on.includes(key)])) as Record<Switch, boolean>;
}

export const DEFAULTS: Options = {
  ...switchedOn(["dice"]),
  pool: "universal",
  die: "universal",
  modifier: "none",
  rankDice: "1d6",
  advanceEvery: "part",
  mixing: "lower",
  ...NUMBERS,
  ...LISTS,
  dieFaces: [2, 4, 6, 8, 10, 12, 20],
};

export function isMet(options: Options, need: Need): boolean {
  if (need === "traits") return options.pool === "skill" || options.die === "ability";
  return need === "breadth" ? options.modifier === "breadth" : options[need];
}

/** The rules in force: one that lacks what it needs stays off. */
export function inForce(chosen: Partial<Options>): Options {
  const options = { ...DEFAULTS, ...chosen };
  if (!options.dice) Object.assign(options, { pool: "universal", die: "universal", modifier: "none" });
  for (const key of SWITCHES) options[key] &&= NEEDS[key].every((need) => isMet(options, need));
  if (!options.acts) options.advanceEvery = "play";
  return options;
}

export function usesSpecialties({ modifier }: Options): boolean {
  return modifier === "specialty" || modifier === "breadth";
}

/** Whether a character has anything that changes from scene to scene. */
export function hasChangingDice({ negative, will, story, drama, needs }: Options): boolean {
  return negative || will || story || drama || needs;
}

/** Whether anything comes of ending a stretch of the story. */
export function endsTime({ scenes, templateMethod, negative }: Options): boolean {
  return scenes || templateMethod || negative;
}
