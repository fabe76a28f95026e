import { expect, test } from "vitest";
import { editedModifier } from "./modifier-editing";
import { readChoice } from "./trait-choice";

const options = [
  { key: "fireCombat", label: "Fire Combat" },
  { key: "dodge", label: "Dodge" },
  { key: "cloak", label: "Cloak and Dagger" },
];

test.each([
  ["Fire Combat, Dodge", ["fireCombat", "dodge"], []],
  [" fire-combat ;DODGE,\r\n", ["fireCombat", "dodge"], []],
  ["Dodge, and Fire Combat", ["dodge", "fireCombat"], []],
  ["dodge/dodge & fireCombat", ["dodge", "fireCombat"], []],
  ["Cloak and Dagger", ["cloak"], []],
  ["Dodge, Juggling", ["dodge"], ["Juggling"]],
])("the skills in %j are read as %j, leaving %j", (text, chosen, unknown) => {
  expect(readChoice({ kind: "skills" }, text, options)).toEqual({ chosen, unknown });
});

test("words are kept as they were typed", () => {
  expect(readChoice({ kind: "text" }, " Dodge, the elder ", options).chosen).toEqual(["Dodge, the elder"]);
});

test("a modifier keeps its scope only while the scope means the same", () => {
  const bonus = { changes: "total", value: 3, scope: "dodge", when: "at night", upTo: null };
  expect(editedModifier(bonus, { changes: "dn" }, "")).toEqual({ ...bonus, changes: "dn" });
  expect(editedModifier(bonus, { changes: "toughness" }, "")).toMatchObject({ value: 3, scope: "", when: "" });
});
