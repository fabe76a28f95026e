import { expect, test } from "vitest";
import { migrated } from "./migration";

const OWNER = { documentName: "Item", type: "weapon" } as const;
const STEPS = [
  ({ harm, ...rest }) => ({ ...rest, damage: harm }),
  (system) => ({ ...system, damage: system.damage * 2 }),
];

test("migrations run in order from the data's own format", () => {
  expect(migrated(STEPS, 1, { harm: 3, skill: "dodge" }, OWNER)).toEqual({ damage: 6, skill: "dodge" });
  expect(migrated(STEPS, 2, { damage: 3 }, OWNER)).toEqual({ damage: 6 });
});

test("current and newer data is left alone", () => {
  const system = { damage: 3 };
  expect([migrated(STEPS, 3, system, OWNER), migrated(STEPS, 9, system, OWNER)]).toEqual([
    { damage: 3 },
    { damage: 3 },
  ]);
});
