import { SKILL_KINDS } from "../rules/skills";
import { editChallenges } from "./challenges";
import { deleteSkill, editSkill, toggleFocus } from "./edit-skill";
import { generate } from "./generator/index";
import { improve, study } from "./improve";
import { roll } from "./roll";
import { shareDice } from "./share-dice";

type Task = (actor: Actor.Implementation, key: string, event: MouseEvent) => Promise<unknown>;

export const SHEET_TASKS: Record<string, Task> = {
  roll: (actor, key, event) => roll(actor, key, { skipDialog: event.shiftKey }),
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
