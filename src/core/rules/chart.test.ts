import { expect, test } from "vitest";
import { type Chart, lookUp, requireWhole } from "./chart";

const CHART: Chart<string> = [
  [2, "low"],
  [5, "middle"],
  [6, "high"],
];

test("a row holds up to and including its key, and a key off the chart takes the nearest row", () => {
  const keys = [-9, 2, 3, 5, 6, 99];
  expect(keys.map((key) => lookUp(CHART, key))).toEqual(["low", "low", "middle", "middle", "high", "high"]);
});

test.each([1.5, NaN, Infinity, 2 ** 53, "7", null, undefined])("%s is refused by name", (brawn) => {
  expect(() => requireWhole({ prowess: -3, brawn })).toThrow(`brawn must be a whole number, not ${brawn}`);
});
