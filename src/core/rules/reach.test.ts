import { expect, it } from "vitest";
import { isWithinReach, outsideBlast } from "./reach";

it.each([
  [3, 1, true],
  [3.01, 1, false],
  [4, 2.83, false],
  [27, 2, false],
  [7.07, 7.07, true],
  [10, 7.07, false],
])("at %d m, with neighbours at %d m, reach is %s", (metres, neighbour, expected) => {
  expect(isWithinReach(metres, neighbour)).toBe(expected);
});

it.each([
  [[], []],
  [[4], []],
  [[0, 10, 20], []],
  [[0, 2, 27], [27]],
  [[0, 25, 27], [0]],
  [[0, 25], [25]],
  [[0, 10, 20, 30], [30]],
])("of targets at %j, a blast misses %j", (places, missed) => {
  expect(outsideBlast(places, (a, b) => Math.abs(a - b))).toEqual(missed);
});

it("misses nobody whose distance is unknown", () => {
  expect(outsideBlast([0, 50], () => null)).toEqual([]);
});
