import { expect, test } from "vitest";
import { clamp, sumOf, withoutZeros } from "./parts";

const PARTS = [
  { label: "Prowess", value: 9 },
  { label: "Dodge", value: 0 },
  { label: "Rain", value: -2 },
];

test("parts add up, and none add up to zero", () => {
  expect([sumOf(PARTS), sumOf([])]).toEqual([7, 0]);
});

test("only parts of zero are dropped", () => {
  expect(withoutZeros(PARTS).map(({ label }) => label)).toEqual(["Prowess", "Rain"]);
});

test("a value is held within its limits", () => {
  expect([-1, 0, 4, 10, 11].map((value) => clamp(value, 0, 10))).toEqual([0, 0, 4, 10, 10]);
});
