/** Our own stock figures, which give a random character's skills a theme. None of this is in the book. */

export interface Calling {
  key: string;
  /** Its weapon skill first. */
  skills: readonly [string, ...string[]];
}

// prettier-ignore
export const CALLINGS: readonly [Calling, ...Calling[]] = [
  { key: "detective",  skills: ["fireCombat", "perception", "streetwise", "interrogation", "dodge", "research", "stealth"] },
  { key: "sellsword",  skills: ["meleeCombat", "meleeParry", "resistPain", "beastRiding", "dodge", "intimidation", "lifting"] },
  { key: "burglar",    skills: ["thrownWeapons", "stealth", "lockPicking", "climbing", "acrobatics", "dodge", "perception"] },
  { key: "scholar",    skills: ["fireCombat", "scholar", "research", "linguistics", "science", "perception", "willpower"] },
  { key: "scout",      skills: ["missileWeapons", "tracking", "survival", "stealth", "navigation", "camouflage", "running"] },
  { key: "swindler",   skills: ["fireCombat", "con", "charm", "disguise", "forgery", "prestidigitation", "etiquette"] },
  { key: "spacer",     skills: ["energyWeapons", "piloting", "computerOps", "navigation", "gunnery", "dodge", "science"] },
  { key: "medic",      skills: ["fireCombat", "firstAid", "medicine", "willpower", "driving", "dodge", "charm"] },
  { key: "brawler",    skills: ["unarmedCombat", "unarmedParry", "resistPain", "lifting", "intimidation", "streetwise", "running"] },
];
