/** The world's skill list. The GM's version replaces ours whole, but hides a skill rather than dropping it. */
import { t } from "../../../core/foundry/i18n";
import { defineSetting } from "../../../core/foundry/settings";
import { actorsInPlay } from "../../../core/table/actors";
import { type Attribute, ATTRIBUTES, isAttribute, SKILLS, TRAINED_ONLY } from "../rules/skills";

export interface Skill {
  key: string;
  /** "" for one of ours under its name in the language file. */
  name: string;
  attribute: Attribute;
  trainedOnly: boolean;
  hidden: boolean;
}

export const DEFAULT_SKILLS: readonly Skill[] = ATTRIBUTES.flatMap((attribute) =>
  SKILLS[attribute].map((key) => ({
    key,
    name: "",
    attribute,
    trainedOnly: TRAINED_ONLY.includes(key),
    hidden: false,
  })),
);

export const skillList = defineSetting<{ skills?: Skill[] }>("d6Skills", {
  type: Object,
  default: {},
  config: false,
  onChange() {
    for (const actor of actorsInPlay().filter(({ type }) => type.startsWith("d6"))) {
      actor.reset();
      actor.render();
    }
  },
});

export function allSkills(): readonly Skill[] {
  return skillList.get().skills ?? DEFAULT_SKILLS;
}

export function skillAt(key: string): Skill | undefined {
  return allSkills().find((skill) => skill.key === key);
}

/** `key` is a skill's or an attribute's. */
export function labelOf(key: string): string {
  if (isAttribute(key)) return t(`MBEZ.D6.Attribute.${key}`);
  return skillAt(key)?.name || (DEFAULT_SKILLS.some((skill) => skill.key === key) ? t(`MBEZ.D6.Skill.${key}`) : key);
}

/** The skills on offer, in the order of their names. */
export function offeredSkills(): (Skill & { label: string })[] {
  return allSkills()
    .filter(({ hidden }) => !hidden)
    .map((skill) => ({ ...skill, label: labelOf(skill.key) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}
