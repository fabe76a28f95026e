import { ask } from "../../../core/apps/form-dialog";
import type { FormValues } from "../../../core/apps/form-values";
import { choices } from "../../../core/apps/sheet-form";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/refusal";
import { fold } from "../../../core/rules/text";
import { allSkills, DEFAULT_SKILLS, labelOf, type Skill, skillList } from "../data/skills";
import { ATTRIBUTES } from "../rules/skills";

/** How many skills one visit can add. */
const SPARE_ROWS = 10;

function usualName(key: string): string {
  return DEFAULT_SKILLS.some((skill) => skill.key === key) ? t(`MBEZ.D6.Skill.${key}`) : "";
}

/** A cleared name gives one of ours its usual name back, and drops one of the GM's own. */
function readSkill(values: FormValues, { key, attribute }: Skill): Skill[] {
  const name = values.text(`${key}.name`);
  if (!name && !usualName(key)) return [];
  const ticks = { trainedOnly: values.checked(`${key}.trainedOnly`), hidden: !values.checked(`${key}.offered`) };
  return [
    {
      key,
      name: name === usualName(key) ? "" : name,
      attribute: values.choice(`${key}.attribute`, ATTRIBUTES, attribute),
      ...ticks,
    },
  ];
}

function requireDistinct(skills: Skill[]): Skill[] {
  const seen = new Set(ATTRIBUTES.map((attribute) => fold(labelOf(attribute))));
  for (const name of skills.map((skill) => skill.name || usualName(skill.key))) {
    if (seen.has(fold(name) || name)) throw new Refusal("MBEZ.D6.Refusal.SameName", { name });
    seen.add(fold(name) || name);
  }
  return skills;
}

export async function editSkills(): Promise<void> {
  const blank = { name: "", attribute: "dexterity", trainedOnly: false, hidden: false } as const;
  const spares = Array.from({ length: SPARE_ROWS }, (): Skill => ({
    ...blank,
    key: `own${foundry.utils.randomID(8)}`,
  }));
  const listed = allSkills().map((skill) => ({ ...skill, name: labelOf(skill.key) }));
  const skills = await ask({
    title: t("MBEZ.Setting.d6SkillList.name"),
    template: "d6/apps/skills",
    context: { rows: [...listed, ...spares], attributes: choices(ATTRIBUTES, labelOf) },
    submit: { label: t("MBEZ.D6.Skills.Save"), icon: "fa-check" },
    width: 560,
    read: (values) => requireDistinct([...listed, ...spares].flatMap((skill) => readSkill(values, skill))),
  });
  if (skills) await skillList.set({ skills });
}
