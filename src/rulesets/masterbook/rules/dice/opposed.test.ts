import { expect, test } from "vitest";
import type { Check, CheckTerms } from "./check";
import { opposedOdds, opposingDn } from "./opposed";

function terms(rating: number, penalty = 0, openEnded = false): CheckTerms {
  const modifiers = [{ label: "Wounds", value: penalty, on: "dn" as const }];
  return { ratings: [{ label: "Wits", value: rating }], modifiers, dn: null, openEnded };
}

/** 7 and 6 are a bonus of +2. */
const rolled = (before: CheckTerms): Check => ({ ...before, dice: [[7], [6]], lifePoint: "", lifePointDice: [] });

test("the resister's total is the DN, less what their wounds would add to one", () => {
  expect(opposingDn(rolled(terms(10)))).toBe(12);
  expect(opposingDn(rolled(terms(10, 4)))).toBe(8);
});

test("against a roll that is made, the one who acts needs to equal it and the resister to beat it", () => {
  const { plain, withLifePoint } = opposedOdds(terms(12), rolled(terms(10)), true);
  expect(plain).toBeCloseTo(0.72);
  expect(withLifePoint).toBeCloseTo(0.993);
  expect(opposedOdds(terms(9), rolled(terms(10)), false).plain).toBeCloseTo(0.21);
});

test("between equals, the one who acts wins half the time and half the ties more", () => {
  // The squares of each bonus number's ways in 100: 140 for totals 2 to 8, 17² and 19², and 204 for 13 to 20.
  expect(opposedOdds(terms(9), terms(9), true).plain).toBeCloseTo(0.5 + 0.0994 / 2, 10);
});

test("the two sides' chances make a whole", () => {
  const [actor, resister] = [terms(12, 2, true), terms(11, 4, true)];
  expect(opposedOdds(actor, resister, true).plain + opposedOdds(resister, actor, false).plain).toBeCloseTo(1, 10);
  expect(opposedOdds(terms(40), terms(5), true).plain).toBe(1);
});
