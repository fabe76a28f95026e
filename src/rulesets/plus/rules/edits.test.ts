import { expect, it } from "vitest";
import type { Challenge } from "./challenges";
import { mergedChallenges, withSkillEdit } from "./edits";
import { newSkill } from "./skills";

const challenges = (notes: string): Challenge[] => notes.split("").map((note) => ({ type: "other", note, dice: 1 }));

it.each([
  ["ab", "ba", "ab", "ba"],
  ["a", "ab", "ac", "abc"],
  ["a", "ab", "ab", "ab"],
  ["ab", "a", "b", ""],
  ["ab", "abc", "b", "bc"],
  ["aa", "a", "a", "a"],
])("challenges %j edited to %j, and meanwhile to %j, become %j", (before, after, now, expected) => {
  const merged = mergedChallenges({ before: challenges(before), after: challenges(after), now: challenges(now) });
  expect(merged).toEqual(challenges(expected));
});

it("changes only the named values of a skill, and removes a career with its benefits", () => {
  const fist = newSkill({ id: "fist", name: "Fist", dice: 3 });
  const career = newSkill({ id: "c", name: "Cook", kind: "career" });
  const benefit = newSkill({ id: "b", name: "Knives", kind: "benefit", career: "c" });
  const edit = { change: { fist: { name: "Punch" } }, remove: "c" };
  expect(withSkillEdit([fist, career, benefit], edit)).toEqual([{ ...fist, name: "Punch" }]);
});
