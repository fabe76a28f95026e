import { expect, test } from "vitest";
import { tensRollAgain } from "../character/skills";
import { type Check, checkOdds, checkOutcome } from "./check";

const ratings = (...values) => values.map((value) => ({ label: "", value }));

/** Prowess 9 and Stealth 2 against DN 13. */
const SNEAK: Check = {
  ratings: ratings(9, 2),
  modifiers: [],
  dn: 13,
  openEnded: true,
  dice: [[10, 3], [4]],
  lifePoint: "",
  lifePointDice: [],
};
const BOOSTED: Check = { ...SNEAK, lifePoint: "spent", lifePointDice: [[6], [5]] };

test("a worked roll: as it fell, with a Life Point, and untrained", () => {
  const result = (resultPoints, level) => ({ dn: 13, resultPoints, level });
  expect(checkOutcome(SNEAK)).toEqual({ diceTotal: 17, bonus: 6, total: 17, result: result(4, "solid") });
  expect(checkOutcome(BOOSTED)).toEqual({ diceTotal: 28, bonus: 11, total: 22, result: result(9, "superior") });
  const untrained = { ...SNEAK, ratings: ratings(9, 0), dice: [[10], [4]] };
  expect(checkOutcome(untrained)).toEqual({ diceTotal: 14, bonus: 3, total: 12, result: result(-1, "failure") });
  expect([0, 1].map(tensRollAgain)).toEqual([false, true]);
});

test("cancelled dice drop out", () => {
  expect(checkOutcome({ ...BOOSTED, lifePoint: "cancelled" }).total).toBe(17);
});

test("each modifier changes its own side, and a total equal to the DN succeeds", () => {
  const modifiers = [
    { label: "Rain", value: 5, on: "dn" },
    { label: "Blur", value: 1, on: "total" },
  ];
  expect(checkOutcome({ ...SNEAK, modifiers })).toMatchObject({
    total: 18,
    result: { dn: 18, resultPoints: 0, level: "minimal" },
  });
});

test("a roll with no DN has a total and no odds, and DN 0 is a DN", () => {
  expect(checkOutcome({ ...SNEAK, dn: null })).toMatchObject({ total: 17, result: null });
  expect(checkOdds({ ...SNEAK, dn: null })).toBeNull();
  expect(checkOdds({ ...SNEAK, dn: 0 })).toEqual({ plain: 1, withLifePoint: 1 });
});
