/** Changes to a character's lists, made so that two users' changes both stand. */
import { same } from "../../../core/rules/same";
import type { Challenge } from "./challenges";
import type { Skill } from "./skills";

export interface SkillEdit {
  add?: Skill;
  /** By id, only the values that changed. */
  change?: Record<string, Partial<Skill>>;
  /** A career takes its benefits with it. */
  remove?: string;
}

export function withSkillEdit(skills: readonly Skill[], { add, change = {}, remove }: SkillEdit): Skill[] {
  const kept = remove ? skills.filter(({ id, career }) => id !== remove && career !== remove) : skills;
  return [...kept.map((skill) => ({ ...skill, ...change[skill.id] })), ...(add ? [add] : [])];
}

function without(list: readonly Challenge[], taken: readonly Challenge[]): Challenge[] {
  return taken.reduce(
    (left, each) => {
      const index = left.findIndex((other) => same(other, each));
      return index < 0 ? left : left.toSpliced(index, 1);
    },
    [...list],
  );
}

/** One user's edit from `before` to `after`, with whatever others have added or removed since `before`. */
export function mergedChallenges({ before, after, now }: Record<"before" | "after" | "now", Challenge[]>): Challenge[] {
  const removed = without(without(before, now), without(before, after));
  const added = without(without(now, before), without(after, before));
  return [...without(after, removed), ...added];
}
