/** The world's skill list: the printed one, with the GM's changes. */
import { t } from "../../../core/foundry/i18n";
import { defineSetting } from "../../../core/foundry/settings";
import { actorsInPlay } from "../../../core/table/actors";
import { type Attribute, ATTRIBUTES, isAttribute } from "../rules/attributes";
import type { Skill, SkillChanges } from "../rules/skill-list";
import { SKILLS, TRAINED_ONLY } from "../rules/skills";

export type { Skill };

let cached: Map<string, Skill> | null = null;

export const skillChanges = defineSetting<SkillChanges>("skills", {
  type: Object,
  default: {},
  config: false,
  onChange: () => {
    cached = null;
    refreshActors();
  },
});

/** An added skill has to exist on every actor before an effect can change it, and open sheets show the old list. */
function refreshActors(): void {
  for (const actor of actorsInPlay()) actor.reset();
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof ActorSheetV2 || app instanceof ItemSheetV2) void app.render();
  }
}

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
