/** The GM's window for adding, renaming and hiding skills. */
import { ask } from "../../../../core/apps/form-dialog";
import type { FormValues } from "../../../../core/apps/form-values";
import { choices } from "../../../../core/apps/sheet-form";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/refusal";
import { allSkills, attributeLabel, printedSkills, skillChanges } from "../../data/skills";
import { ATTRIBUTES } from "../../rules/attributes";
import { changesFrom, newSkillKey, repeatedName, type Skill } from "../../rules/skill-list";

const SPARE_ROWS = 20;
const BLANK: Skill = { key: "", label: "", attribute: "insight", trainedOnly: false, hidden: false };

function readRow(values: FormValues, row: string, before: Skill): Skill {
  return {
    key: before.key,
    label: values.text(`${row}.label`).replace(/\s+/g, " "),
    attribute: values.choice(`${row}.attribute`, ATTRIBUTES, before.attribute),
    trainedOnly: values.checked(`${row}.trainedOnly`),
    hidden: values.checked(`${row}.hidden`),
  };
}

/** Skills are looked up by name in typed lists, so a name must be one of a kind and hold no separator. */
function requireUsableNames(skills: readonly Skill[]): void {
  const names = skills.map(({ label }) => label);
  const repeated = repeatedName([...ATTRIBUTES.map(attributeLabel), ...names]);
  if (repeated) throw new Refusal("MBEZ.SkillEditor.Repeated", { name: repeated });
  const divided = names.find((name) => /[,;]/.test(name));
  if (divided) throw new Refusal("MBEZ.SkillEditor.Separator", { name: divided });
}

function readSkills(values: FormValues, shown: readonly Skill[], printed: readonly Skill[]): Skill[] {
  // Another GM may have added a skill since this window opened.
  const skills = allSkills().map((before) => {
    if (!shown.some(({ key }) => key === before.key)) return before;
    const skill = readRow(values, `skill.${before.key}`, before);
    skill.label ||= printed.find(({ key }) => key === before.key)?.label ?? "";
    if (!skill.label) throw new Refusal("MBEZ.SkillEditor.Unnamed", { name: before.label });
    return skill;
  });
  for (let row = 0; row < SPARE_ROWS; row++) {
    const skill = readRow(values, `added.${row}`, BLANK);
    const taken = skills.map(({ key }) => key);
    if (skill.label) skills.push({ ...skill, key: newSkillKey(skill.label, taken) });
  }
  requireUsableNames(skills);
  return skills;
}

export async function editSkills(): Promise<void> {
  const printed = printedSkills();
  const shown = allSkills();
  const rowFor = (skill: Skill): object => {
    const original = printed.find(({ key }) => key === skill.key);
    return { ...skill, row: `skill.${skill.key}`, name: original?.label ?? skill.label, printed: Boolean(original) };
  };
  const edited = await ask<Skill[]>({
    title: t("MBEZ.Setting.skillList.name"),
    template: "masterbook/apps/skill-editor",
    context: {
      attributes: choices(ATTRIBUTES, attributeLabel),
      groups: ATTRIBUTES.map((attribute) => ({
        label: attributeLabel(attribute),
        skills: shown.filter((skill) => skill.attribute === attribute).map(rowFor),
      })),
      added: Array.from({ length: SPARE_ROWS }, (_, index) => ({
        ...BLANK,
        row: `added.${index}`,
        name: t("MBEZ.SkillEditor.NewNumber", { number: index + 1 }),
        spare: index > 0,
      })),
    },
    submit: { label: t("MBEZ.SkillEditor.Save"), icon: "fa-floppy-disk" },
    width: 620,
    read: (values) => readSkills(values, shown, printed),
  });
  if (edited) await skillChanges.set(changesFrom(printed, edited));
}
