import { expect, test } from "vitest";
import { changesFrom, newSkillKey, repeatedName } from "./skill-list";

test.each([
  ["Zero-G Manoeuvres", "zeroGManoeuvres"],
  ["  Épée  ", "epee"],
  ["Sci.Lore", "scilore"],
  ["3D printing", "skill3dPrinting"],
  ["魔法", "skill"],
  ["Dodge", "dodge2"],
  ["Constructor", "constructor2"],
])("a skill called “%s” gets the key %s", (label, key) => {
  expect(newSkillKey(label, ["dodge"])).toBe(key);
});

test("names that differ only in case, spacing or accents are the same name", () => {
  expect(repeatedName(["Épée", "Dodge", "e-pee"])).toBe("e-pee");
  expect(repeatedName(["Épée", "Dodge", "魔法"])).toBeUndefined();
});

test("only what differs from the printed list is stored, and an added skill whole", () => {
  const skill = { label: "Con", attribute: "wits", trainedOnly: false, hidden: false };
  const [con, charm, magic] = ["con", "charm", "magic"].map((key) => ({ ...skill, key }));
  expect(changesFrom([con, charm], [con, { ...charm, hidden: true }, magic])).toEqual({
    charm: { hidden: true },
    magic: skill,
  });
});
