import { expect, it } from "vitest";
import { Grid } from "./grid";

const START = { x: 50, y: 50 };
const END = { x: 450, y: 350 };

function grid(type, diagonals = 0) {
  return new Grid({ type, size: 100, distance: 2, units: "m" }, diagonals);
}

it.each([
  ["equidistant", 0, 8],
  ["exact", 1, 2 + 6 * Math.SQRT2],
  ["rectilinear", 3, 14],
  ["alternating", 4, 10],
])("measures 4 by 3 spaces with %s diagonals", (_name, rule, distance) => {
  expect(grid(1, rule).measurePath([START, END])).toMatchObject({ distance: expect.closeTo(distance), spaces: 4 });
});

it("measures a straight line and no spaces without a grid", () => {
  expect(grid(0).measurePath([START, END])).toMatchObject({ distance: 10, spaces: 0 });
});

it("counts elevation only when both points have it", () => {
  const high = { ...END, elevation: 20 };
  expect(grid(1).measurePath([START, high]).distance).toBe(8);
  expect(grid(1).measurePath([{ ...START, elevation: 0 }, high]).distance).toBe(20);
});
