import { expect, test } from "vitest";
import * as d6 from "./rulesets/d6/rules/index";
import * as degrees from "./rulesets/degrees/rules/index";
import * as plus from "./rulesets/plus/rules/index";

/** A good call of each function that takes numbers or names. MasterBook's are tested beside them. */
const CALLS = [
  [d6.accuracyBonus, 4],
  [d6.formatDieCode, 11],
  [d6.injuryFrom, 4],
  [d6.interactionResults, "taunt", 4],
  [d6.minimumDamage, "walker", "character"],
  [d6.successLevel, 4],
  [degrees.attachmentGain, 12],
  [degrees.attachmentRank, 1, 2],
  [degrees.degreeValue, 15],
  [degrees.needsOf, 4],
  [degrees.poolFromDegree, 8],
  [degrees.specialtyBonus, 6, "close"],
  [plus.ageDice, 40],
  [plus.focusLimit, 3],
  [plus.gradeOf, 7],
  [plus.notation, 5],
  [plus.qualityBonus, 12],
];

test.each(CALLS.map(([rule, ...args]) => ({ name: rule.name, rule, args })))(
  "$name names any argument that it cannot use",
  ({ rule, args }) => {
    expect(() => rule(...args)).not.toThrow();
    for (const index of args.keys()) {
      for (const bad of [1.5, NaN, "7", "toString", null, undefined]) {
        expect(() => rule(...args.with(index, bad))).toThrow(new RegExp(`^\\w+ must be .*, not ${bad}$`));
      }
    }
  },
);

test("a macro cannot reorder the ladder", () => {
  expect(() => Array.prototype.reverse.call(degrees.RUNGS)).toThrow(TypeError);
  expect(degrees.degreeValue(15)).toBe(12);
});
