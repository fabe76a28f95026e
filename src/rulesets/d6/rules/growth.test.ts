import { expect, it } from "vitest";
import { creationSpending, pipCost } from "./growth";

it("prices a pip by the number before the D", () => {
  expect([2, 11, 12].map((code) => pipCost(code, "skill"))).toEqual([1, 3, 4]);
  expect(pipCost(11, "attribute")).toBe(30);
});

it("counts what a character started with, and not what was bought later", () => {
  const spent = creationSpending(
    { dexterity: 10, strength: 9 },
    { blaster: 8, dodge: 7 },
    { dexterity: 1, blaster: 2 },
  );
  expect(spent).toEqual({ attributes: 18, skills: 13, overLimit: ["dodge"] });
});
