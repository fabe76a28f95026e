/** The world's skill list: the printed one, with the GM's changes. */
import { t } from "../../../core/foundry/i18n";
import { defineSetting } from "../../../core/foundry/settings";
import { type Attribute, ATTRIBUTES, isAttribute } from "../rules/attributes";
import { SKILLS, TRAINED_ONLY } from "../rules/skills";

export interface Skill {
  key: string;
  label: string;
  attribute: Attribute;
  trainedOnly: boolean;
  hidden: boolean;
}

/** By key: what the GM has changed about a printed skill, or the whole of an added one. */
export type SkillChanges = Record<string, Partial<Omit<Skill, "key">>>;

let cached: Map<string, Skill> | null = null;

export const skillChanges = defineSetting<SkillChanges>("skills", {
  type: Object,
  default: {},
  config: false,
  onChange: () => {
    cached = null;
  },
});

export function printedSkills(): Skill[] {
  return ATTRIBUTES.flatMap((attribute) =>
    SKILLS[attribute].map((key) => {
      return { key, label: t(`MBEZ.Skill.${key}`), attribute, trainedOnly: TRAINED_ONLY.includes(key), hidden: false };
    }),
  );
}

function skillsByKey(): Map<string, Skill> {
  if (cached) return cached;
  cached = new Map(printedSkills().map((skill) => [skill.key, skill]));
  for (const [key, changes] of Object.entries(skillChanges.get())) {
    const base = cached.get(key) ?? { key, label: key, attribute: "wits", trainedOnly: false, hidden: false };
    cached.set(key, { ...base, ...changes });
  }
  return cached;
}

/** Hidden skills too, in the order of their names. */
export function allSkills(): Skill[] {
  return [...skillsByKey().values()].sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}

export function skillKeys(): string[] {
  return [...skillsByKey().keys()];
}

export function skillAt(key: string): Skill | null {
  return skillsByKey().get(key) ?? null;
}

export function skillLabel(key: string): string {
  return skillAt(key)?.label ?? key;
}

export function attributeLabel(attribute: Attribute): string {
  return t(`MBEZ.Attribute.${attribute}`);
}

/** `key` is a skill's or an attribute's. */
export function labelOf(key: string): string {
  return isAttribute(key) ? attributeLabel(key) : skillLabel(key);
}
