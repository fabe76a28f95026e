import { describe, expect, it } from "vitest";
import { ageDice, decadesOfOldAge, needsWillRoll } from "./age";
import { ageBand, losable, lossDue, withChanges } from "./age-effects";
import { characteristicsFrom } from "./characteristics";
import { newSkill } from "./skills";

describe("the age formula", () => {
  it.each([
    [1, 0, 0, 0, 1],
    [7, 0, 0, 0, 1],
    [8, 0, 2, 0, 1],
    [10, 1, 2, 0, 1],
    [12, 1, 2, 2, 2],
    [23, 2, 4, 2, 2],
    [24, 2, 6, 4, 3],
    [65, 6, 16, 10, 6],
  ])("at %i", (age, characteristics, specialties, career, maximum) => {
    expect(ageDice(age)).toEqual({ characteristics, specialties, career, maximum });
  });

  it.each([0, -4, 2.5, NaN, 1000])("refuses an age of %d", (age) => {
    expect(() => ageDice(age)).toThrow("age must be");
  });
});

describe("the effects of age", () => {
  it.each([
    [1, 8, "-2d3 body, -2d6 reason, -2d6 strength, -2d6 education, -1d6 will, 1d6 reflexes, 1d3 luck", 0],
    [9, 15, "-1d3 body, -1d6 reason, -1d6 strength, -1d6 education, 1d6 intuition, 1d2 luck", 0],
    [16, 29, "", 0],
    [30, 34, "-1d3 body, 1d6 intuition", 1],
    [35, 44, "-1d6 strength, 1d6 reason", 2],
    [45, 54, "-1d6 reflexes, 1d6 education", 3],
    [55, 90, "-2d3 body, -1d6 luck, 1d6 will", 0],
  ])("from %i to %i", (from, to, effects, moneyDice) => {
    for (let age = from; age <= to; age++) {
      const band = ageBand(age);
      expect(band.effects.map(([key, count, sides]) => `${count}d${sides} ${key}`).join(", ")).toBe(effects);
      expect(band.moneyDice).toBe(moneyDice);
    }
  });

  it("lets the oldest choose a Special Effect over Will", () => {
    expect(ageBand(55, true).effects.at(-1)).toEqual(["specialEffect", 1, 6]);
  });

  it("leaves a characteristic one die, and gives no Special Effect", () => {
    const before = characteristicsFrom((key) => (key === "specialEffect" ? 0 : 3));
    const after = withChanges(before, { body: -6, luck: -1, will: 1 });
    expect(after).toEqual({ ...before, body: 1, luck: 2, will: 4 });
  });
});

describe("past 65", () => {
  it("counts each started decade", () => {
    expect([20, 65, 66, 75, 76].map(decadesOfOldAge)).toEqual([0, 0, 1, 1, 2]);
  });

  it("takes dice from each group, as far as it has them", () => {
    const dice = characteristicsFrom((key) => (key === "body" ? 3 : 1));
    const skills = [
      newSkill({ id: "run", name: "Running", nature: "athletics", dice: 2 }),
      newSkill({ id: "see", name: "Sight", nature: "senses", dice: 4 }),
    ];
    expect(losable("characteristics", dice, skills)).toEqual({ body: 2 });
    expect(losable("senses", dice, skills)).toEqual({ see: 4 });
    expect([1, 3].map((rolled) => lossDue(rolled, losable("athletics", dice, skills)))).toEqual([1, 2]);
  });

  it("asks a Will roll of those with fewer than three dice", () => {
    expect([needsWillRoll(66, 2), needsWillRoll(66, 3), needsWillRoll(65, 2)]).toEqual([true, false, false]);
  });
});
