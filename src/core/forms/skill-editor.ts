/** The GM's window for adding, renaming and hiding skills. */
import { t } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";
import { changedValues } from "../rules/same";
import { changesFrom, newSkillKey, repeatedName, type Skill } from "../rules/skill-list";
import type { SkillList } from "../world/skill-list";
import { ask } from "./form-dialog";
import type { FormField } from "./form-field";
import { askedIf, group, list, mapped, note } from "./groups";
import { choicesOf, select, textInput, tick } from "./inputs";

export interface SkillEditing {
  title: string;
  /** Keys that mean something else in the game, besides its attributes. */
  reserved?: readonly string[];
  /** Throws a `Refusal` for a name that the game cannot use. */
  checkName?: (name: string) => void;
}

const SPARE_ROWS = 20;

function skillRow<Attribute extends string>(
  { printed }: SkillList<Attribute>,
  skill: Skill,
  name: string,
): FormField<Skill> {
  const original = printed.skills().find(({ key }) => key === skill.key);
  const title = original?.label ?? name;
  const attribute = select<string>({
    label: t("MBEZ.SkillEditor.Attribute"),
    labelAt: "hidden",
    choices: choicesOf(printed.attributes, printed.attributeLabel),
    value: skill.attribute,
  });
  const fields = {
    label: textInput({ label: t("MBEZ.Common.Name"), labelAt: "hidden", value: skill.label, placeholder: title }),
    filed: group({ attribute: askedIf(!original, attribute), key: note(skill.key) }, {}),
    trainedOnly: tick({ label: t("MBEZ.SkillEditor.TrainedOnly"), value: skill.trainedOnly }),
    hidden: tick({ label: t("MBEZ.SkillEditor.Hidden"), value: skill.hidden }),
  };
  return mapped(group(fields, { label: title, className: "mbez-skill-row" }), ({ label, filed, ...ticks }) => ({
    key: skill.key,
    label: label.replace(/\s+/g, " ") || (original?.label ?? ""),
    attribute: filed.attribute,
    ...ticks,
  }));
}

function skillsForm<Attribute extends string>(
  skillList: SkillList<Attribute>,
  reserved: readonly string[],
): FormField<Skill[]> {
  const { printed, all: opened } = skillList;
  const { attributes, attributeLabel } = printed;
  const blank = { key: "", label: "", attribute: attributes[0], trainedOnly: false, hidden: false };
  const spares = Array.from({ length: SPARE_ROWS }, (_, index) =>
    skillRow(skillList, blank, t("MBEZ.SkillEditor.NewNumber", { number: index + 1 })),
  );
  const under = (attribute: Attribute): FormField<Skill[]> =>
    list(
      opened.filter((skill) => skill.attribute === attribute).map((skill) => skillRow(skillList, skill, skill.label)),
      { legend: attributeLabel(attribute) },
    );
  const fields = {
    added: list(spares, {
      legend: t("MBEZ.SkillEditor.New"),
      spares: { shown: 1, add: t("MBEZ.SkillEditor.Another") },
    }),
    edited: list(attributes.map(under)),
  };
  return mapped(group(fields, { className: "mbez-skill-editor" }), ({ added, edited }) => {
    const skills = skillList.all.map((before): Skill => {
      // Another GM may have added or changed a skill since this window opened.
      const [shown, typed] = [opened, edited.flat()].map((each) => each.find(({ key }) => key === before.key));
      if (!shown || !typed) return before;
      if (!typed.label) throw new Refusal("MBEZ.SkillEditor.Unnamed", { name: before.label });
      return { ...before, ...changedValues(shown, typed) };
    });
    for (const skill of added.filter(({ label }) => label)) {
      const taken = [...skills.map(({ key }) => key), ...attributes, ...reserved];
      skills.push({ ...skill, key: newSkillKey(skill.label, taken) });
    }
    return skills;
  });
}

export async function editSkillList<Attribute extends string>(
  skillList: SkillList<Attribute>,
  { title, reserved = [], checkName }: SkillEditing,
): Promise<void> {
  const { printed } = skillList;
  const form = group({ hint: note(t("MBEZ.SkillEditor.Hint")), skills: skillsForm(skillList, reserved) });
  const edited = await ask({
    title,
    form: mapped(form, ({ skills }) => {
      const names = skills.map(({ label }) => label);
      // Skills are looked up by name, so each name must be one of a kind.
      const repeated = repeatedName([...printed.attributes.map(printed.attributeLabel), ...names]);
      if (repeated) throw new Refusal("MBEZ.SkillEditor.Repeated", { name: repeated });
      for (const name of names) checkName?.(name);
      return skills;
    }),
    submit: { label: t("MBEZ.SkillEditor.Save"), icon: "fa-floppy-disk" },
    width: 620,
  });
  if (edited) await skillList.changes.set(changesFrom(printed.skills(), edited));
}
