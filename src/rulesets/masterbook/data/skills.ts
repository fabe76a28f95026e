/** The world's skill list: the printed one, with the GM's changes. */
import { t } from "../../../core/foundry/i18n";
import type { Skill as ListedSkill } from "../../../core/rules/skill-list";
import { SkillList } from "../../../core/world/skill-list";
import { type Attribute, ATTRIBUTES, isAttribute } from "../rules/character/attributes";
import { SKILLS, TRAINED_ONLY } from "../rules/character/skills";

export type Skill = ListedSkill<Attribute>;

function printedSkills(): Skill[] {
  return ATTRIBUTES.flatMap((attribute) =>
    SKILLS[attribute].map((key) => {
      return { key, label: t(`MBEZ.Skill.${key}`), attribute, trainedOnly: TRAINED_ONLY.includes(key), hidden: false };
    }),
  );
}

export const skillList = new SkillList("skills", { attributes: ATTRIBUTES, attributeLabel, skills: printedSkills });

/** Hidden skills too, in the order of their names. */
export function allSkills(): Skill[] {
  return skillList.all;
}

export function skillKeys(): string[] {
  return [...skillList.byKey.keys()];
}

export function skillAt(key: string): Skill | null {
  return skillList.byKey.get(key) ?? null;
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
