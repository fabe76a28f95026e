import { expect, test } from "vitest";
import { bonusNumber, successChance } from "../index";

const TABLE = [
  [false, false, [0.72, 0.21, 0, 0]],
  [true, false, [0.72, 0.278, 0.1, 0.0051]],
  [false, true, [0.993, 0.90108, 0.6193, 0.059923]],
  [true, true, [0.993, 0.90186, 0.6391, 0.10774]],
] as const;

test.each(TABLE)("bonuses of 0, 4, 10 and 13 (open-ended %s, Life Point %s)", (openEnded, lifePoint, chances) => {
  [0, 4, 10, 13].forEach((bonus, column) => {
    expect(successChance({ rating: 9, dn: 9 + bonus, openEnded, lifePoint })).toBeCloseTo(chances[column], 5);
  });
});

/** Every way that one die can fall, to five tens running. */
function ways(openEnded: boolean): [value: number, chance: number][] {
  const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  if (!openEnded) return [...faces, 10].map((face) => [face, 0.1]);
  return [0, 1, 2, 3, 4, 5].flatMap((tens) => faces.map((face) => [tens * 10 + face, 0.1 ** (tens + 1)]));
}

test.each(TABLE)("every DN agrees with a count of the dice (open-ended %s, Life Point %s)", (openEnded, lifePoint) => {
  const pairs = (open) => ways(open).flatMap(([a, p]) => ways(open).map(([b, q]) => [a + b, p * q]));
  const added = lifePoint ? pairs(true) : [[0, 1]];
  const totals = new Float64Array(240);
  for (const [first, p] of pairs(openEnded)) for (const [more, q] of added) totals[first + more] += p * q;

  // The count leaves out only totals above 60, so it is exact for the chance of falling short of 16 or less.
  for (let dn = -12; dn <= 16; dn++) {
    const short = totals.reduce((sum, chance, total) => sum + (bonusNumber(total) < dn ? chance : 0), 0);
    expect(successChance({ rating: 0, dn, openEnded, lifePoint })).toBeCloseTo(1 - short, 10);
  }
});

test("only a certainty is 1, and a long shot is above 0", () => {
  expect(successChance({ rating: 10, dn: 0 })).toBe(1);
  expect(successChance({ rating: 9, dn: 0 })).toBeCloseTo(0.99);
  expect(successChance({ rating: 0, dn: -7, lifePoint: true })).toBe(1);
  expect(successChance({ rating: 0, dn: 40, openEnded: true })).toBeGreaterThan(0);
  expect(successChance({ rating: 0, dn: 10 })).toBe(0);
});
