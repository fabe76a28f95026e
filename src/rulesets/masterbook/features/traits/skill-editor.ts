/** The GM's window for adding, renaming and hiding skills. */
import { editSkillList } from "../../../../core/forms/skill-editor";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { skillList } from "../../data/skills";
import { ROLL_GROUPS } from "../../rules/character/item-modifiers";

/** Skills are looked up by name in typed lists. */
function checkName(name: string): void {
  if (/[,;]/.test(name)) throw new Refusal("MBEZ.SkillEditor.Separator", { name });
}

export function editSkills(): Promise<void> {
  return editSkillList(skillList, { title: t("MBEZ.Setting.skillList.name"), reserved: ROLL_GROUPS, checkName });
}
