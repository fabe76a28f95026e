import { expect, it } from "vitest";
import { missingDice, readRoll, type Rolled, totalOf } from "./pool";

function rolled(pips: number, faces: Partial<Rolled>): Rolled {
  const code = [{ label: "", value: pips }];
  return {
    code,
    adjustment: 0,
    up: "",
    stymied: false,
    wild: [3],
    bonus: [],
    plain: [],
    house: 0,
    points: [],
    ...faces,
  };
}

it("adds every face, the pips and the Character Points", () => {
  expect(totalOf(rolled(11, { wild: [6, 6, 3], plain: [2, 4], points: [[6, 1], [1]] }))).toBe(31);
});

it.each([
  [1, "reallyBad", 10],
  [2, "complication", 10],
  [3, "takeAway", 4],
  [4, "takeAway", 4],
  [5, "takeAway", 4],
  [6, "nothing", 10],
])("reads a %i on the house table as %s", (house, mishap, total) => {
  expect(readRoll(rolled(11, { wild: [1], plain: [5, 2], house }))).toMatchObject({ mishap, total });
});

it("never takes away a Character Point, nor what a Bonus Wild Die rolled again", () => {
  expect(totalOf(rolled(3, { wild: [1], house: 3, points: [[5]] }))).toBe(5);
  expect(totalOf(rolled(9, { wild: [1], bonus: [6, 4], plain: [2], house: 3 }))).toBe(6);
});

it("never falls below 1D", () => expect(totalOf(rolled(-4, { wild: [4] }))).toBe(4));

it("keeps its dice when the code changes", () => {
  const roll = rolled(9, { plain: [2, 5] });
  expect(totalOf({ ...roll, adjustment: -2 })).toBe(6);
  expect([-3, 2, 6].map((adjustment) => missingDice({ ...roll, adjustment }))).toEqual([0, 0, 2]);
});
