import fc from "fast-check";
import { expect, test } from "vitest";
import { neverFalling, withLimit } from "./range-limits";

test("a limit raises the farther ones, and may not fall short of a nearer one", () => {
  expect(withLimit([3, 10, 30, 120], 1, 50)).toEqual([3, 50, 50, 120]);
  expect(withLimit([3, 10, 30, 120], 2, 10)).toEqual([3, 10, 10, 120]);
  expect(withLimit([3, 10, 30, 120], 2, 9)).toBeNull();
  expect(withLimit([3, 10, 30, 120], 3, 0)).toEqual([3, 10, 30, 30]);
});

test("limits in order can be typed one after another, over any others", () => {
  const limits = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 5, maxLength: 5 });
  const property = fc.property(limits, limits.map(neverFalling), (stored, typed) => {
    expect(typed.reduce((so, metres, index) => withLimit(so, index, metres) ?? [], stored)).toEqual(typed);
  });
  fc.assert(property, { seed: 11 });
});
