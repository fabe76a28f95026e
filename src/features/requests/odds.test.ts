import { expect, test } from "vitest";
import { type AtLeast, chancesAgainst } from "./odds";

/** One d6 plus a number. A point adds 2. */
function die(plus: number): AtLeast {
  const chance = (score: number) => Math.min(1, Math.max(0, (7 - score + plus) / 6));
  return (score) => [chance(score), chance(score - 2)];
}

function expectChances(actual: number[], ...wanted: number[]) {
  expect(actual).toEqual(wanted.map((chance) => expect.closeTo(chance, 10)));
}

test("against a score that is made, a roll has to reach it, or to beat it", () => {
  expectChances(chancesAgainst(die(0), 4, 0), 3 / 6, 5 / 6);
  expectChances(chancesAgainst(die(0), 4, 1), 2 / 6, 4 / 6);
});

test.each([0, -3, -40, 500])("between equals at %i, the 6 ties in 36 go to whoever needs no lead", (plus) => {
  expectChances(chancesAgainst(die(plus), die(plus), 0), 21 / 36, 30 / 36);
  expectChances(chancesAgainst(die(plus), die(plus), 1), 15 / 36, 26 / 36);
});

test("with dice that have no highest total, the two sides' chances still make a whole", () => {
  const coins: AtLeast = (score) => [Math.min(1, 0.5 ** score)];
  const [[acting = 0], [resisting = 0]] = [chancesAgainst(coins, die(-2), 0), chancesAgainst(die(-2), coins, 1)];
  expect(acting + resisting).toBeCloseTo(1, 10);
  expectChances(chancesAgainst(coins, coins, 0), 2 / 3);
});

test("a certainty is exact", () => {
  expect(chancesAgainst(die(5), die(0), 0)).toEqual([1, 1]);
  expect(chancesAgainst(die(0), die(9), 0)).toEqual([0, 0]);
});
