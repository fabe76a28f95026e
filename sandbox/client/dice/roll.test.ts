import { expect, it } from "vitest";
import { Roll } from "./roll";
import { scriptedFaces } from "./scripted";

it.each([
  ["2d10 + @skill[Stealth]", [3, 4], 5],
  ["1d6 - -2 * 3 + 8 / 4", [1], 9],
  ["2d10x", [10, 1, 10, 2], 23],
  ["1d6x>=5", [5, 6, 4], 15],
  ["1d6x1=6", [6, 6], 12],
  ["2d6xo", [6, 1, 6], 13],
  ["2d6xkh", [6, 1, 3], 6],
  ["3d6kl2", [6, 1, 3], 4],
])("%s with faces %j totals %i", async (formula, faces, total) => {
  scriptedFaces.push(...faces);
  expect((await new Roll(formula, { skill: -2 }).evaluate()).total).toBe(total);
  expect(scriptedFaces).toEqual([]);
});

it.each(["2d10 +", "1 2", "two dice"])("refuses %s", (formula) => {
  expect(() => new Roll(formula)).toThrow("not a valid roll formula");
});
