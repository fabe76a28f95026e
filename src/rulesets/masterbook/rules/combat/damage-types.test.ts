import { expect, test } from "vitest";
import { isDamageOf } from "./damage-types";

test.each([
  ["bullets", "Bullet"],
  [" BULLET. ", "bullets"],
  ["knife", "Knives"],
  ["axes", "axe"],
  ["gas", "gases"],
  ["energies", "energy"],
  ["explosive", "explosives"],
  ["électricité", "electricite"],
  ["silver", "silver bullets"],
  ["bullets", "silver\u00A0bullets"],
  ["cold iron", "Cold-Iron blades"],
  ["fire or acid", "acid"],
  ["fire", "blades/fire"],
  ["огонь", "ОГОНЬ"],
])("“%s” matches damage from “%s”", (named, dealt) => {
  expect(isDamageOf([named], dealt)).toBe(true);
});

test.each([
  ["fire", "firearms"],
  ["fire", ""],
  ["", ""],
  [" , ", "fire"],
  ["silver bullets", "bullets"],
  ["cold iron", "cold, iron"],
  ["blades", "blunt"],
])("“%s” does not match damage from “%s”", (named, dealt) => {
  expect(isDamageOf([named], dealt)).toBe(false);
});
