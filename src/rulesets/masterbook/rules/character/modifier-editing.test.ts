import { expect, test } from "vitest";
import { editedModifier } from "./modifier-editing";

test("a modifier keeps its scope only while the scope means the same", () => {
  const bonus = { changes: "total", value: 3, scope: "dodge", when: "at night", upTo: null };
  expect(editedModifier(bonus, { changes: "dn" }, "")).toEqual({ ...bonus, changes: "dn" });
  expect(editedModifier(bonus, { changes: "toughness" }, "")).toMatchObject({ value: 3, scope: "", when: "" });
});
