import fc from "fast-check";
import { expect, test } from "vitest";
import { changedValues, same } from "./same";

test("any JSON is the same as its saved copy", () => {
  const copied = (value) => same(value, JSON.parse(JSON.stringify(value)));
  fc.assert(fc.property(fc.jsonValue(), copied), { seed: 1 });
});

test("the order of keys and a key left undefined make no difference", () => {
  expect(same({ a: 1, b: [{ c: 2, d: 3 }] }, { b: [{ d: 3, c: 2 }], a: 1, e: undefined })).toBe(true);
});

test.each([
  [
    [1, 2],
    [2, 1],
  ],
  [[1], [1, 1]],
  [[], {}],
  [null, {}],
  [0, "0"],
  [{ a: null }, {}],
  [{ a: { b: 1 } }, { a: { b: 2 } }],
])("%j differs from %j", (a, b) => {
  expect([same(a, b), same(b, a)]).toEqual([false, false]);
});

test("changed values come whole", () => {
  const before = { kept: [1], changed: { a: 1, b: 1 } };
  expect(changedValues(before, { kept: [1], changed: { a: 1, b: 2 } })).toEqual({ changed: { a: 1, b: 2 } });
});
