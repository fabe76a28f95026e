import { describe, expect, it } from "vitest";
import { gradeOf, MARGINS } from "./check";
import { fateTotals, plainTotals } from "./distribution";
import { checkOdds, improvementOdds } from "./odds";

/** Every way that dice of these sizes can fall. */
function throws(sides: number[]): number[][] {
  return sides.reduce<number[][]>(
    (all, size) => all.flatMap((faces) => Array.from({ length: size }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}

const add = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

function enumerate(sides: number[], fate: boolean): number[] {
  const chances = Array<number>(60).fill(0);
  const firsts = throws(sides);
  for (const faces of firsts) {
    const matching = sides.filter(
      (_, die) => fate && faces.some((face, other) => other !== die && face === faces[die]),
    );
    const seconds = throws(matching);
    for (const again of seconds) chances[add(faces) + add(again)] += 1 / firsts.length / seconds.length;
  }
  return chances;
}

describe.each([
  [1, [3]],
  [2, [6]],
  [3, [6, 3]],
  [4, [6, 6]],
  [7, [6, 6, 6, 3]],
  [8, [6, 6, 6, 6]],
])("a pool of %i steps", (steps, sides) => {
  it("has the totals that counting every throw gives", () => {
    enumerate(sides, false).forEach((chance, total) => expect(plainTotals(steps)[total] ?? 0).toBeCloseTo(chance, 10));
    enumerate(sides, true).forEach((chance, total) => expect(fateTotals(steps)[total] ?? 0).toBeCloseTo(chance, 10));
  });
});

describe("odds", () => {
  it("meets a target number", () => {
    const odds = checkOdds(plainTotals(6), { number: 10, opposed: false }, MARGINS);
    expect(odds.success).toBeCloseTo(135 / 216, 12);
    expect(odds.significantSuccess).toBeCloseTo(4 / 216, 12);
    expect(odds.completeFailure).toBeCloseTo(1 / 216, 12);
  });

  it("beats another roll", () => {
    const odds = checkOdds(plainTotals(4), { number: 0, opposed: true, totals: plainTotals(4) }, MARGINS);
    expect(odds.success).toBeCloseTo(575 / 1296, 12);
    expect(odds.significantSuccess).toBeCloseTo(35 / 1296, 12);
  });

  it.each([-40, -3, 0, 4, 40])("grades every pair of totals as the card will, with %i to make up", (number) => {
    const margins = { significant: 3, complete: 5 };
    const [own, totals] = [fateTotals(5), fateTotals(4)];
    const chance = (...grades: string[]) =>
      add(
        own.flatMap((a, total) =>
          totals.map((b, theirs) => (grades.includes(gradeOf(total - theirs - number, true, margins)) ? a * b : 0)),
        ),
      );
    const odds = checkOdds(own, { number, opposed: true, totals }, margins);
    expect(odds.success).toBeCloseTo(chance("success", "significantSuccess"), 12);
    expect(odds.significantSuccess).toBeCloseTo(chance("significantSuccess"), 12);
    expect(odds.completeFailure).toBeCloseTo(chance("completeFailure"), 12);
  });

  it("keeps certainties exact", () => {
    expect(checkOdds(fateTotals(25), { number: 13, opposed: false }, MARGINS).success).toBe(1);
    expect(improvementOdds(3, 3)).toBe(0);
    expect(improvementOdds(2, 25)).toBe(1);
  });

  it("counts the compulsory Fate Dice against an improvement", () => {
    expect(improvementOdds(2, 5)).toBeCloseTo(4 / 36 + 1 / 36 / 36, 12);
  });

  it("handles the largest pool, and refuses a larger", () => {
    expect(add(fateTotals(100))).toBeCloseTo(1, 9);
    expect(() => fateTotals(101)).toThrow("50 dice");
    expect(() => plainTotals(1e9)).toThrow("50 dice");
  });
});
