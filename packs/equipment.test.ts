import { expect, test } from "vitest";
import { readPackSource } from "../tools/packs/sources";
import { ROOT } from "../tools/project";

const read = (pack) => readPackSource(ROOT, pack, "Item").entries.map(({ data }) => data);
const weapons = read("weapons");
const armor = read("armor");
const names = (items) => items.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b));
const list = (text) => text.split(", ").toSorted((a, b) => a.localeCompare(b));
const where = (field, value) => names(weapons.filter(({ system }) => system[field] === value));
const values = (items, field) => Object.fromEntries(items.map(({ name, system }) => [name, system[field]]));
const chart = (rows) =>
  Object.fromEntries(Object.entries(rows).flatMap(([value, row]) => list(row).map((name) => [name, Number(value)])));

const BRAWN_POWERED = chart({
  1: "Small Rock, Pocket Knife",
  2: "Big Rock, Small Knife",
  3: "Blackjack, Large Knife",
  4: "Dagger, Small Club, Brass Knuckles",
  5: "Short Sword, Baseball Bat, Nunchuk, Slingshot, Short Bow",
  6: "Quarterstaff, Rapier, Mace, Medium Bow, Throwing Axe, Bolo",
  7: "Light Sword, Spiked Mace, Warhammer, Spear, Composite Bow",
  8: "Broadsword, Hand Axe, Long Bow",
  9: "Morningstar, Pike, Light Crossbow",
  10: "Two-Handed Sword, Battle Axe, Heavy Crossbow",
  11: "Compound Bow",
});
const SELF_POWERED = chart({
  15: "Light Pistol, Laser Pistol",
  16: "Light Rifle, Repeating Laser Pistol",
  17: "Pistol",
  18: "Light Submachinegun, Blaster Pistol",
  19: "High-Powered Pistol, Laser Rifle",
  20: "Heavy Submachinegun, Repeating Laser Rifle",
  21: "Shotgun, Heavy Rifle",
  22: "Assault Rifle",
  23: "Heavy Assault Rifle, Fragmentation Grenade",
  24: "Machinegun, Blaster Rifle",
  26: "Chain Gun",
});
const ARMOR = chart({
  1: "Rugged Clothing",
  2: "Soft Leathers",
  3: "Padded Leathers, Metallic Woven Fabrics",
  4: "Hard Leathers",
  5: "Metal-Linked Leather Armor",
  6: "Chain Mail, Plasteel Armor",
  7: "Scale Link Armor, Light Kevlar Armor",
  8: "Plated-Chain Armor, Flak Jacket",
  9: "Plate Mail, Heavy Kevlar Armor",
  10: "Plated Armor, Ceramic Armor",
});

test("the 54 weapons have the printed damage values, and add Brawn as printed", () => {
  expect(weapons).toHaveLength(54);
  expect(values(weapons, "damage")).toEqual({ ...BRAWN_POWERED, ...SELF_POWERED });
  expect(where("addsBrawn", true)).toEqual(list(Object.keys(BRAWN_POWERED).join(", ")));
});

test("the 16 armors have the printed values", () => {
  expect(armor).toHaveLength(16);
  expect(values(armor, "value")).toEqual(ARMOR);
});

test.each([
  [
    "rangeClass",
    "thrown",
    "Small Rock, Big Rock, Pocket Knife, Small Knife, Large Knife, Dagger, Spear, Throwing Axe, Bolo",
  ],
  ["alsoMelee", true, "Pocket Knife, Small Knife, Large Knife, Dagger, Spear, Throwing Axe"],
  ["area", true, "Fragmentation Grenade"],
  ["skill", "unarmedCombat", "Brass Knuckles"],
  ["skill", "gunnery", "Chain Gun"],
])("%s is %s for exactly %s", (field, value, expected) => {
  expect(where(field, value)).toEqual(list(expected));
});

test("each weapon's range class and damage type suit its skill", () => {
  const suits = {
    meleeCombat: /^ (blades|blunt)$/,
    unarmedCombat: /^ blunt$/,
    fireCombat: /^(pistol|rifle|shotgun|submachinegun|assaultRifle|machinegun) bullets$/,
    energyWeapons: /^(pistol|rifle) energy$/,
    gunnery: /^machinegun bullets$/,
    missileWeapons: /^(sling blunt|(smallBow|largeBow|crossbow) arrows)$/,
    thrownWeapons: /^(thrown (blades|blunt)|grenade explosions)$/,
  };
  const misfits = weapons.filter(
    ({ system }) => !suits[system.skill].test(`${system.rangeClass} ${system.damageType}`),
  );
  expect(names(misfits)).toEqual([]);
});

test("everything has a folder, an icon and a description of its own", () => {
  const items = [...weapons, ...armor];
  expect(names(items.filter(({ folder, icon }) => !folder || !icon))).toEqual([]);
  expect(new Set(items.map(({ system }) => /^<p>(.+)<\/p>$/.exec(system.description)[1])).size).toBe(70);
});
