import { expect, test } from "vitest";
import { countedUp, roundsWaited } from "./waits";

const fights = new Map([
  ["vera", "a"],
  ["doc", "b"],
]);
const both = countedUp({ rounds: {}, waited: {} }, fights, { a: 5, b: 1 });

test("an actor waits out the rounds of other fights, forward and back, and none outside a fight", () => {
  expect(roundsWaited(both, "vera", "a", { a: 9, b: 4 })).toBe(3);
  expect(roundsWaited(both, "doc", "b", { a: 4, b: 4 })).toBe(-1);
  expect(roundsWaited(both, "passer-by", "", { a: 9, b: 4 })).toBe(0);
});

test("what was waited stands after the fights are over", () => {
  const over = countedUp(countedUp(both, fights, { a: 5, b: 4 }), new Map(), { a: 5 });
  expect(over).toEqual({ rounds: {}, waited: { vera: 3 } });
  expect(roundsWaited(over, "vera", "", {})).toBe(3);
});
