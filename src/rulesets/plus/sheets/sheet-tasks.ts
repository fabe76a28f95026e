import { editChallenges } from "../features/challenges";
import { deleteSkill, editSkill, toggleFocus } from "../features/edit-skill";
import { generate } from "../features/generator/index";
import { shareDice } from "../features/share-dice";
import { improve, study } from "../rolls/improvement";
import { SKILL_KINDS } from "../rules/skills";

type Task = (actor: Actor.Implementation, key: string) => Promise<unknown>;

export const SHEET_TASKS: Record<string, Task> = {
  generate,
  study,
  improve: (actor, id) => improve(actor, id, "practice"),
  finishStudy: (actor, id) => improve(actor, id, "study"),
  toggleFocus,
  addSkill: (actor, key) =>
    editSkill(
      actor,
      "",
      SKILL_KINDS.find((kind) => kind === key),
    ),
  editSkill: (actor, id) => editSkill(actor, id),
  deleteSkill,
  editChallenges,
  shareMartial: (actor) => shareDice(actor, "martial"),
  shareExcess: (actor) => shareDice(actor, "excess"),
};
