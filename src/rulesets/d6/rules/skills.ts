export const ATTRIBUTES = ["dexterity", "knowledge", "mechanical", "perception", "strength", "technical"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The list that a world starts with. It is this system's own. */
export const SKILLS: Record<Attribute, string[]> = {
  dexterity: ["blaster", "brawlingParry", "dodge", "maneuver", "meleeCombat", "meleeParry", "throwing"],
  knowledge: ["cultures", "intimidation", "languages", "streetwise", "survival", "willpower"],
  mechanical: ["driving", "gunnery", "navigation", "piloting", "riding", "sensors"],
  perception: ["bargain", "persuasion", "search", "sneak", "taunt", "trick"],
  strength: ["brawling", "climbing", "jumping", "lifting", "stamina", "swimming"],
  technical: ["computers", "demolitions", "firstAid", "medicine", "repair", "security"],
};

export const TRAINED_ONLY = ["medicine"];

export const REACTIONS = ["dodge", "meleeParry", "brawlingParry"];

export function isAttribute(key: string): key is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === key);
}
