/** A list is stored whole, so the writer makes each change to the list as it is by then. */
import { defineTask } from "../../../core/world/tasks";
import type { Challenge } from "../rules/challenges";
import type { SkillEdit } from "../rules/edits";
import type { Award } from "./awards";

export const changeSkills = defineTask<SkillEdit & { actor: string }>("plus.skills", async (args, user) =>
  (await import("./edits")).storeSkillEdit(args, user),
);

export const changeChallenges = defineTask<{ actor: string; before: Challenge[]; after: Challenge[] }>(
  "plus.challenges",
  async (args, user) => (await import("./edits")).storeChallenges(args, user),
);

export const giveAward = defineTask<Award & { actors: string[] }>("plus.award", async (args, user) =>
  (await import("./awards")).storeAward(args, user),
);
