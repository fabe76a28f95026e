import { expect, test } from "vitest";
import { DIFFICULTIES } from "./dice/difficulty";
import { readCheck, readDamage } from "./inline-roll";

const subjects = Object.entries({
  stealth: "Sneaking",
  fireCombat: "Fire Combat",
  science: "Science",
  wits: "Wits",
  con: "Charm",
  charm: "Flattery",
  own1: "Science Fiction",
  own2: "Area 51",
  own3: "Épée",
}).map(([key, label]) => ({ value: key, names: [label, key] }));
const difficulties = Object.entries(DIFFICULTIES).map(([key, value]) => ({ value, names: [key] }));
const check = (text) => readCheck(text, { subjects, difficulties });

test.each([
  "stealth 12",
  "  STEALTH\t12 ",
  "Sneaking\u00a012",
  "stealth DN 12",
  "stealth dn=12",
  "stealth dn12",
  "stealth, DN: 12.",
  "stealth,12",
  "stealth (DN 12)",
  "stealth vs. DN 12",
  "skill=stealth dc=12",
  "“stealth” difficult",
  "stealth difficulty difficult",
  "DN 12 stealth",
  "Difficult Stealth",
  "\ufeffste\u00adalth\u200b １２\r\n",
])("%j is Stealth against DN 12", (text) => {
  expect(check(text)).toEqual({ key: "stealth", dn: 12 });
});

test.each([
  ["wits", { key: "wits" }],
  ["wits routine", { key: "wits", dn: 0 }],
  ["wits 0", { key: "wits", dn: 0 }],
  ["Fire Combat hard", { key: "fireCombat", dn: 13 }],
  ["fire-combat very hard", { key: "fireCombat", dn: 15 }],
  ["Nearly Impossible fireCombat", { key: "fireCombat", dn: 25 }],
  ["science fiction 8", { key: "own1", dn: 8 }],
  ["area 51", { key: "own2" }],
  ["area 51 10", { key: "own2", dn: 10 }],
  ["epee", { key: "own3" }],
  ["charm", { key: "con" }],
])("the check %j", (text, expected) => {
  expect(check(text)).toStrictEqual(expected);
});

test.each([
  ["", "noSubject", ""],
  ["DN 12", "noSubject", ""],
  ["stelth 12", "subject", "stelth"],
  ["stelth very hard", "subject", "stelth"],
  ["constructor", "subject", "constructor"],
  ["stealth hrad", "difficulty", "hrad"],
  ["stealth 12.5", "difficulty", "12.5"],
  ["stealth 1,2", "difficulty", "1,2"],
  ["stealth 1 2", "difficulty", "1 2"],
  ["stealth + 2", "difficulty", "+ 2"],
  ["stealth -2", "difficulty", "-2"],
  ["stealth 1000", "difficulty", "1000"],
  ["stealth dn", "difficulty", "dn"],
  ["x ".repeat(500_000), "tooLong", ""],
])("a mistyped check says which words are wrong (%#)", (typed, mistake, text) => {
  expect(check(typed)).toEqual({ mistake, text });
});

test.each([
  ["17", "", false],
  ["\u00a0１７.", "", false],
  ["17 fire", "fire", false],
  ["Fire 17", "Fire", false],
  ["value=17 type=fire", "fire", false],
  ["17, silver bullets,fire", "silver bullets, fire", false],
  ["17 armor-piercing", "armor-piercing", false],
  ["17 Ignores Armour", "", true],
  ["17 poison, no armor", "poison", true],
])("the damage %j", (text, damageType, ignoresArmor) => {
  expect(readDamage(text)).toEqual({ value: 17, damageType, ignoresArmor });
});

test.each(["2d6", "17 + 3", "17.5", ".5", "1,000", "1000", "-4", "−4", "+4", "17 18"])(
  "%j is no damage value",
  (text) => {
    expect(readDamage(text)).toEqual({ mistake: "damage", text });
  },
);

test("damage needs a value, and has a longest text", () => {
  expect(readDamage("fire")).toMatchObject({ mistake: "noDamage" });
  expect(readDamage(`17 ${"a".repeat(1e6)}`)).toMatchObject({ mistake: "tooLong" });
});
