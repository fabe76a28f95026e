import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { useScratch } from "../scratch";
import { compilePacks, readPack } from "./compile";

const scratch = useScratch();
const id = (name) => name.padEnd(16, "0");
const doc = (name, fields = {}) => ({ _id: id(name), name, ...fields });
const TYPES = { guns: "Item", people: "Actor", notes: "JournalEntry", maps: "Scene", tale: "Adventure" };
const GUNS = {
  folder: doc("Small"),
  defaults: { type: "weapon", system: { skill: "fireCombat", damage: 1 } },
  entries: [doc("Pistol", { icon: "luger", system: { damage: 17 }, effects: [doc("Glow")] })],
};
const PEOPLE = { entries: [doc("Thug", { items: [{ from: "guns/Pistol", system: { equipped: true } }] })] };

async function compile(sources) {
  const root = scratch(
    Object.fromEntries(Object.entries(sources).map(([name, source]) => [`packs/${name}/a.yaml`, stringify(source)])),
  );
  const packs = Object.keys(sources)
    .filter((name) => name in TYPES)
    .map((name) => ({ name, type: TYPES[name] }));
  await compilePacks(root, { compatibility: { minimum: "13.347" }, packs }, join(root, "dist"));
  return async (name) => Object.fromEntries(await readPack(join(root, "dist/packs", name)));
}

test("an entry gets its file's defaults and folder, its icon and its stats", async () => {
  const records = await (await compile({ guns: GUNS }))("guns");
  expect(records).toMatchObject({
    [`!folders!${id("Small")}`]: { type: "Item", folder: null, _stats: { coreVersion: "13.347" } },
    [`!items!${id("Pistol")}`]: {
      type: "weapon",
      folder: id("Small"),
      img: "systems/masterbook-ez/icons/luger.svg",
      system: { skill: "fireCombat", damage: 17 },
      effects: [id("Glow")],
    },
    [`!items.effects!${id("Pistol")}.${id("Glow")}`]: { _stats: { coreVersion: "13.347", systemId: "masterbook-ez" } },
  });
});

test("an actor's item copies another pack's entry, with overrides", async () => {
  const records = await (await compile({ guns: GUNS, people: PEOPLE }))("people");
  expect(records).toMatchObject({
    [`!actors!${id("Thug")}`]: { items: [id("Pistol")], effects: [] },
    [`!actors.items!${id("Thug")}.${id("Pistol")}`]: {
      folder: null,
      system: { damage: 17, equipped: true },
      _stats: { coreVersion: "13.347", compendiumSource: `Compendium.masterbook-ez.guns.Item.${id("Pistol")}` },
    },
    [`!actors.items.effects!${id("Thug")}.${id("Pistol")}.${id("Glow")}`]: { name: "Glow" },
  });
});

test("journal pages may be Markdown, and keep their order", async () => {
  const notes = { entries: [doc("Guide", { pages: [doc("Z", { markdown: "*Hi*" }), doc("A", { markdown: "B" })] })] };
  const records = await (await compile({ notes }))("notes");
  const [first, second] = ["Z", "A"].map((page) => records[`!journal.pages!${id("Guide")}.${id(page)}`]);
  expect(first).toMatchObject({ type: "text", text: { format: 1, content: "<p><em>Hi</em></p>\n" } });
  expect(first.sort).toBeLessThan(second.sort);
});

test("a token's delta is a record of its own", async () => {
  const maps = { entries: [doc("Dock", { tokens: [doc("Boss", { delta: { name: "Big" } })] })] };
  const records = await (await compile({ maps }))("maps");
  expect(records[`!scenes.tokens.delta!${id("Dock")}.${id("Boss")}.${id("Boss")}`].name).toBe("Big");
});

test("a token copies its actor's prototype token, and nothing else of the actor", async () => {
  const people = { entries: [doc("Thug", { type: "npc", prototypeToken: { disposition: -1, width: 2 } })] };
  const maps = { entries: [doc("Dock", { tokens: [{ _id: id("One"), from: "people/Thug", width: 1 }] })] };
  const token = (await (await compile({ people, maps }))("maps"))[`!scenes.tokens!${id("Dock")}.${id("One")}`];
  expect(token).toMatchObject({ name: "Thug", disposition: -1, width: 1 });
  expect(token).not.toHaveProperty("type");
});

test("an adventure is one record with whole documents inline", async () => {
  const tale = { entries: [doc("Heist", { actors: [{ from: "people/Thug" }] })] };
  const records = await (await compile({ guns: GUNS, people: PEOPLE, tale }))("tale");
  expect(Object.keys(records)).toEqual([`!adventures!${id("Heist")}`]);
  expect(Object.values(records)[0].actors).toMatchObject([{ name: "Thug", items: [{ system: { damage: 17 } }] }]);
  expect(JSON.stringify(records)).not.toContain("_key");
});

test.each([
  [{ guns: { entries: [{ name: "A", _id: "short" }] } }, `packs/guns/a.yaml: "A" needs an _id of 16`],
  [{ guns: { entries: [doc("A"), doc("A")] } }, "repeats the _id"],
  [{ guns: { entries: [{ _id: id("A") }] } }, "needs a name"],
  [{ guns: { entries: [doc("A", { folder: id("Gone") })] } }, "a folder that this pack lacks"],
  [{ guns: { entries: [doc("A", { from: "guns/A" })] } }, "leads back to itself"],
  [{ guns: { entires: [] } }, `Unknown key "entires"`],
  [{ guns: { entries: [] } }, "packs/guns has no entries"],
  [{ people: PEOPLE }, `"from: guns/Pistol" names no entry`],
  [{ guns: GUNS, people: { entries: [{ from: "guns/Pistol" }] } }, "does not belong among actors"],
  [{ stray: GUNS }, "belongs to no pack that system.json declares"],
])("a faulty source is refused by cause (%#)", async (sources, message) => {
  await expect(compile(sources)).rejects.toThrow(message);
});
