import { expect, test } from "vitest";
import { type Check, type CheckTerms, opposingDn } from "./check";

function terms(rating: number, penalty = 0): CheckTerms {
  const modifiers = [{ label: "Wounds", value: penalty, on: "dn" as const }];
  return { ratings: [{ label: "Wits", value: rating }], modifiers, dn: null, openEnded: false };
}

/** 7 and 6 are a bonus of +2. */
const rolled = (before: CheckTerms): Check => ({ ...before, dice: [[7], [6]], lifePoint: "", lifePointDice: [] });

test("the resister's total is the DN, less what their wounds would add to one", () => {
  expect(opposingDn(rolled(terms(10)))).toBe(12);
  expect(opposingDn(rolled(terms(10, 4)))).toBe(8);
});
