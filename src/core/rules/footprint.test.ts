import { expect, test } from "vitest";
import { nearestSquares } from "./footprint";

/** A token by its top left square, on a grid of 100 pixels. */
const token = (column, row, side = 1) => ({
  x: (column + side / 2) * 100,
  y: (row + side / 2) * 100,
  elevation: 0,
  width: side,
  height: side,
});
const squaresApart = (a, b) => {
  const [from, to] = nearestSquares(a, b, 100);
  return [Math.abs(from.x - to.x) / 100, Math.abs(from.y - to.y) / 100];
};

test.each([
  ["two single squares", token(0, 0), token(4, 3), [4, 3]],
  ["beside a 3×3", token(3, 2), token(0, 0, 3), [1, 0]],
  ["at the corner of a 3×3", token(3, 3), token(0, 0, 3), [1, 1]],
  ["a 2×2 beside a 3×3", token(3, 2, 2), token(0, 0, 3), [1, 0]],
  ["under a 4×4", token(1, 2), token(0, 0, 4), [0, 0]],
  ["a token smaller than a square", token(0.25, 0.25, 0.5), token(2, 0), [2, 0]],
])("%s", (_, a, b, apart) => {
  expect(squaresApart(a, b)).toEqual(apart);
  expect(squaresApart(b, a)).toEqual(apart);
});
