import { beforeEach, describe, expect, it } from "vitest";
import { takeWrite } from "./writes";

const GM = { id: "gm", name: "GM", role: 4 };
const PLAYER = { id: "pat", name: "Pat", role: 1 };
const manifest = {
  id: "demo",
  title: "Demo",
  version: "1",
  documentTypes: { Actor: { npc: { htmlFields: ["bio"] } } },
};

let world;

function write(user, action, documentName, entries, parentUuid = null) {
  return takeWrite(
    { world, manifest, user, coreVersion: "13" },
    { action, documentName, parentUuid, entries, options: {} },
  );
}

beforeEach(() => {
  world = {
    Actor: [
      { _id: "hero", ownership: { default: 0, pat: 3 }, items: [{ _id: "gun" }] },
      { _id: "thug", type: "npc", ownership: { default: 2 }, system: { wounds: 0 }, items: [{ _id: "club" }] },
    ],
    Scene: [{ _id: "street", tokens: [{ _id: "one", actorId: "thug" }] }],
    Combat: [{ _id: "fight", combatants: ["hero", "thug"].map((id) => ({ _id: id, actorId: id })) }],
    ChatMessage: ["pat", "gm"].map((id) => ({ _id: id, author: id })),
    Setting: [{ _id: "rule", key: "demo.rule", user: null }],
    User: [{ _id: "pat", role: 1 }],
  };
});

describe("a player", () => {
  it.each([
    ["update", "Actor", { _id: "hero", name: "New" }, null],
    ["delete", "Item", { _id: "gun" }, "Actor.hero"],
    ["create", "ChatMessage", { author: "pat" }, null],
    ["update", "ChatMessage", { _id: "pat", content: "New" }, null],
    ["update", "Combat", { _id: "fight", turn: 1 }, null],
    ["update", "Combatant", { _id: "hero", initiative: 3 }, "Combat.fight"],
    ["update", "User", { _id: "pat", hotbar: { 1: "macro" } }, null],
  ])("may %s %s %j", (action, name, entry, parent) => {
    expect(write(PLAYER, action, name, [entry], parent).userId).toBe("pat");
  });

  it.each([
    ["create", "Actor", { name: "New" }, null],
    ["delete", "Actor", { _id: "hero" }, null],
    ["update", "Actor", { _id: "hero", ownership: { default: 3 } }, null],
    ["update", "Actor", { _id: "thug", name: "New" }, null],
    ["update", "Actor", { _id: "thug", name: "New" }, "Scene.street.Token.one"],
    ["delete", "Item", { _id: "club" }, "Scene.street.Token.one.Actor.thug"],
    ["update", "Token", { _id: "one", x: 1 }, "Scene.street"],
    ["create", "ChatMessage", { author: "gm" }, null],
    ["update", "ChatMessage", { _id: "gm", content: "New" }, null],
    ["update", "Combat", { _id: "fight", flags: {} }, null],
    ["update", "Combatant", { _id: "hero", hidden: true }, "Combat.fight"],
    ["update", "Combatant", { _id: "thug", initiative: 3 }, "Combat.fight"],
    ["update", "Setting", { _id: "rule", value: "1" }, null],
    ["update", "User", { _id: "pat", role: 4 }, null],
  ])("may not %s %s %j", (action, name, entry, parent) => {
    expect(() => write(PLAYER, action, name, [entry], parent)).toThrow("Pat lacks permission");
  });

  it("changes nothing when one entry of a batch is refused", () => {
    const entries = ["hero", "thug"].map((_id) => ({ _id, name: "New" }));
    expect(() => write(PLAYER, "update", "Actor", entries)).toThrow("lacks permission");
    expect(world.Actor[0].name).toBeUndefined();
  });
});

describe("a write", () => {
  it("to an unlinked token's actor lands in the delta alone", () => {
    const base = structuredClone(world.Actor[1]);
    write(GM, "update", "Actor", [{ _id: "thug", system: { wounds: 2 } }], "Scene.street.Token.one");
    const { token } = write(GM, "delete", "Item", [{ _id: "club" }], "Scene.street.Token.one.Actor.thug");
    expect(token.delta).toEqual({ system: { wounds: 2 }, items: [{ _id: "club", _tombstone: true }], effects: [] });
    expect(world.Scene[0].tokens[0].delta).toEqual(token.delta);
    expect(world.Actor[1]).toEqual(base);
  });

  it.each(["system", "==system"])("to %s has its declared HTML sanitised, and only that", (key) => {
    const html = '<b onclick="f()">Bold</b>';
    write(GM, "update", "Actor", [{ _id: "thug", [key]: { bio: html, motto: html } }]);
    expect(world.Actor[1].system).toMatchObject({ bio: "<b>Bold</b>", motto: html });
  });
});
