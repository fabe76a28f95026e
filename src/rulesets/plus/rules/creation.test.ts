import { describe, expect, it } from "vitest";
import { type Challenge, CHALLENGE_DICE, limbPenalty, MAX_CHALLENGE_DICE, penaltyDice, rewardsOf } from "./challenges";
import { characteristicsFrom } from "./characteristics";
import { allowanceOf, characteristicPool, type Origin, skillPools, unspent } from "./creation";
import { startingMoney, withSavings } from "./money";
import { newSkill } from "./skills";

const ORIGIN: Origin = { method: "table", age: 18, level: "ordinary", careers: 2, given: 0, money: null };
const LIMB: Challenge = { type: "limbReflexes", note: "", dice: 2 };

describe("allowances", () => {
  it.each([
    [16, 2, 5, 5, [2], 3, 25],
    [17, 2, 5, 5, [3], 3, 50],
    [18, 2, 6, 5, [3, 2], 3, 75],
    [19, 3, 6, 5, [3, 3], 3, 100],
    [20, 3, 7, 5, [3, 3], 3, 100],
    [21, 3, 7, 5, [3, 3, 2], 3, 100],
    [22, 3, 8, 6, [3, 3, 3], 3, 100],
    [23, 4, 8, 6, [3, 3, 3], 4, 150],
    [24, 4, 9, 6, [3, 3, 3, 2], 4, 150],
    [25, 4, 9, 6, [4, 3, 3, 3], 4, 150],
    [26, 4, 10, 6, [4, 3, 3, 3], 4, 150],
    [27, 4, 10, 6, [4, 4, 3, 3, 2], 4, 200],
    [28, 5, 11, 7, [4, 4, 3, 3, 3], 4, 200],
    [29, 5, 11, 7, [4, 4, 4, 3, 3], 4, 200],
    [30, 5, 12, 7, [4, 4, 4, 3, 3, 2], 4, 200],
    [31, 5, 12, 7, [4, 4, 4, 4, 3, 3], 4, 200],
    [32, 5, 13, 7, [4, 4, 4, 4, 3, 3], 4, 200],
  ])("reads Table 1 at %i", (age, characteristics, given, specialties, careers, maximum, money) => {
    expect(allowanceOf({ ...ORIGIN, age })).toEqual({ characteristics, given, specialties, careers, maximum, money });
  });

  it.each([
    ["professional", 2, 3, 4, 1, 4],
    ["adventurer", 4, 6, 8, 2, 5],
    ["hero", 6, 9, 12, 3, 5],
    ["superHero", 9, 12, 16, 5, 6],
    ["mythicHero", 12, 18, 20, 7, null],
  ] as const)("adds Table 2 for a %s", (level, characteristics, given, specialties, career, maximum) => {
    expect(allowanceOf({ ...ORIGIN, level })).toEqual({
      characteristics: 2 + characteristics,
      given: 6 + given,
      specialties: 5 + specialties,
      careers: [3 + career, 2 + career],
      maximum,
      money: 75,
    });
  });

  it("follows the formula, with our numbers where it has none", () => {
    const formula = { ...ORIGIN, method: "formula", age: 40 } as const;
    expect(allowanceOf(formula)).toEqual({
      characteristics: 4,
      given: 0,
      specialties: 10,
      careers: [6, 6],
      maximum: 4,
      money: 200,
    });
    expect(allowanceOf({ ...formula, age: 11, given: 3, money: 5 })).toMatchObject({ careers: [], given: 3, money: 5 });
  });
});

describe("pools", () => {
  const allowance = allowanceOf(ORIGIN);
  const dice = { ...characteristicsFrom(() => 1), strength: 2, body: 2, specialEffect: 0 };

  it("charges for each characteristic's dice after the first", () => {
    expect(characteristicPool(allowance, dice)).toMatchObject({ spent: 2, available: 2 });
  });

  it("counts given dice from four characteristics, and keeps a limb's reward from Athletics", () => {
    const skills = [
      newSkill({ id: "a", name: "Fist", kind: "given", dice: 3 }),
      newSkill({ id: "b", name: "Swimming", nature: "athletics", dice: 6 }),
      newSkill({ id: "c", name: "Chess", dice: 1 }),
    ];
    expect(skillPools(allowance, dice, [LIMB], skills)).toEqual([
      { name: "given", spent: 3, available: 11 },
      { name: "specialty", spent: 7, available: 7 },
      { name: "athletics", spent: 6, available: 5 },
      { name: "cultural", spent: 0, available: 4 },
    ]);
  });
});

describe("challenges", () => {
  it.each([
    ["reducedSense", [1, 2], [2, 4]],
    ["phobia", [1, 4], [2, 8]],
    ["delusion", [1, 3], [2, 6]],
    ["obsession", [1, 2], [2, 4]],
    ["inTheNews", [1, 1], [2, 2]],
    ["knownByFace", [2, 2], [4, 4]],
    ["wanted", [3, 3], [6, 6]],
    ["hunted", [4, 4], [8, 8]],
    ["restrictiveJob", [1, 1], [2, 2]],
    ["monitored", [2, 2], [4, 4]],
    ["publicSafety", [3, 3], [6, 6]],
    ["surveillance", [3, 3], [6, 6]],
    ["medicated", [1, 1], [2, 2]],
    ["chronic", [2, 3], [4, 6]],
  ] as const)("prices %s", (type, penalties, rewards) => {
    expect(CHALLENGE_DICE[type]).toEqual(penalties);
    expect(penalties.map((dice) => rewardsOf([{ type, note: "", dice }]).specialties)).toEqual(rewards);
  });

  it("takes two dice for each limb from the one characteristic, and allows three", () => {
    expect([limbPenalty([LIMB, LIMB], "reflexes"), limbPenalty([LIMB], "strength")]).toEqual([4, 0]);
    expect(rewardsOf([LIMB, LIMB])).toEqual({ specialties: 0, notAthletics: 4, cultural: 8 });
    expect(penaltyDice([LIMB, LIMB, LIMB])).toBe(MAX_CHALLENGE_DICE);
  });
});

describe("money", () => {
  it("multiplies the roll by the amount and the modifier", () => {
    expect(startingMoney(7, 150, 1.5)).toBe(1575);
  });

  it.each([
    [[], 2000, 0],
    [[2], 2000, 0],
    [[7], 2000, 0],
    [[8], 2100, 100],
    [[9], 2100, 100],
    [[10], 2325, 175],
    [[11], 2325, 175],
    [[12], 2750, 250],
    [[8, 10], 2425, 275],
    [[8, 12, 12], 2700, 300],
  ])("saves on rolls of %j", (rolls, cash, purchases) => {
    expect(withSavings(2000, rolls)).toEqual({ cash, purchases });
  });
});

it("does not count the cap on Athletics as dice left to spend", () => {
  const allowance = allowanceOf(ORIGIN);
  const skills = [newSkill({ id: "a", name: "a", dice: 7 }), newSkill({ id: "b", name: "b", kind: "given", dice: 10 })];
  const pools = skillPools(
    allowance,
    characteristicsFrom(() => 1),
    [LIMB],
    skills,
  );
  expect(unspent(pools)).toEqual([{ name: "cultural", spent: 0, available: 4 }]);
});
