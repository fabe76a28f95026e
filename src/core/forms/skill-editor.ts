/** The GM's window for adding, renaming and hiding skills. */
import { t } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";
import { changedValues } from "../rules/same";
import { changesFrom, newSkillKey, repeatedName, type Skill } from "../rules/skill-list";
import type { SkillList } from "../world/skill-list";
import { choices } from "./context-helpers";
import { askWithTemplate } from "./form-dialog";
import type { FormValues } from "./form-values";

export interface SkillEditing {
  title: string;
  /** Keys that mean something else in the game, besides its attributes. */
  reserved?: readonly string[];
  /** Throws a `Refusal` for a name that the game cannot use. */
  checkName?: (name: string) => void;
}

const SPARE_ROWS = 20;

function blankSkill(attribute: string): Skill {
  return { key: "", label: "", attribute, trainedOnly: false, hidden: false };
}

function readSkills<Attribute extends string>(
  values: FormValues,
  list: SkillList<Attribute>,
  reserved: readonly string[],
  opened: readonly Skill[],
): Skill[] {
  const { attributes } = list.printed;
  const printed = list.printed.skills();
  const readRow = (row: string, before: Skill): Skill => ({
    key: before.key,
    label: values.text(`${row}.label`).replace(/\s+/g, " "),
    attribute: values.choice<string>(`${row}.attribute`, attributes, before.attribute),
    trainedOnly: values.checked(`${row}.trainedOnly`),
    hidden: values.checked(`${row}.hidden`),
  });

  const skills = list.all.map((before): Skill => {
    // Another GM may have added or changed a skill since this window opened.
    const shown = opened.find(({ key }) => key === before.key);
    if (!shown) return before;
    const skill = { ...before, ...changedValues(shown, readRow(`skill.${before.key}`, shown)) };
    skill.label ||= printed.find(({ key }) => key === before.key)?.label ?? "";
    if (!skill.label) throw new Refusal("MBEZ.SkillEditor.Unnamed", { name: before.label });
    return skill;
  });
  for (let row = 0; row < SPARE_ROWS; row++) {
    const skill = readRow(`added.${row}`, blankSkill(attributes[0]));
    const taken = [...skills.map(({ key }) => key), ...attributes, ...reserved];
    if (skill.label) skills.push({ ...skill, key: newSkillKey(skill.label, taken) });
  }
  return skills;
}

function editorContext<Attribute extends string>({ all, printed }: SkillList<Attribute>): object {
  const { attributes, attributeLabel } = printed;
  const originals = printed.skills();
  const rowFor = (skill: Skill): object => {
    const original = originals.find(({ key }) => key === skill.key);
    return { ...skill, row: `skill.${skill.key}`, name: original?.label ?? skill.label, printed: Boolean(original) };
  };
  return {
    attributes: choices(attributes, attributeLabel),
    groups: attributes.map((attribute) => ({
      label: attributeLabel(attribute),
      skills: all.filter((skill) => skill.attribute === attribute).map(rowFor),
    })),
    added: Array.from({ length: SPARE_ROWS }, (_, index) => ({
      ...blankSkill(attributes[0]),
      row: `added.${index}`,
      name: t("MBEZ.SkillEditor.NewNumber", { number: index + 1 }),
      spare: index > 0,
    })),
  };
}

export async function editSkillList<Attribute extends string>(
  list: SkillList<Attribute>,
  { title, reserved = [], checkName }: SkillEditing,
): Promise<void> {
  const { printed, all: opened } = list;
  const edited = await askWithTemplate<Skill[]>({
    title,
    template: "core/forms/skill-editor",
    context: editorContext(list),
    submit: { label: t("MBEZ.SkillEditor.Save"), icon: "fa-floppy-disk" },
    width: 620,
    read(values) {
      const skills = readSkills(values, list, reserved, opened);
      const names = skills.map(({ label }) => label);
      // Skills are looked up by name, so each name must be one of a kind.
      const repeated = repeatedName([...printed.attributes.map(printed.attributeLabel), ...names]);
      if (repeated) throw new Refusal("MBEZ.SkillEditor.Repeated", { name: repeated });
      for (const name of names) checkName?.(name);
      return skills;
    },
  });
  if (edited) await list.changes.set(changesFrom(printed.skills(), edited));
}
