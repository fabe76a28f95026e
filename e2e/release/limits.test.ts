import { describe, expect, test } from "vitest";
import type { Generation } from "../../sandbox/protocol";
import { GAMES, openTable, type Seat } from "../memory";

const VERA = "Vera Quill";
const MILLION = 1_000_000;
const TOO_LONG = "can be 250 characters at most";

test("a 10 MB name, concept or note is refused on every type, and nothing is sent", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const outcomes = await gm.page.evaluate(async () => {
    const { Actor: actors, Item: items } = game.system.documentTypes;
    const huge = "x".repeat(10_000_000);
    const actor = game.actors.getName("Doc Marlow");
    const thug = canvas.scene.tokens.getName("Thug 1");
    const attempts = [
      ...Object.keys(actors).flatMap((type) => [
        () => Actor.create({ name: huge, type }),
        () => Actor.create({ name: "Short", type, system: { concept: huge } }),
      ]),
      ...Object.keys(items).map((type) => () => Item.create({ name: huge, type })),
      () => Actor.create({ name: "Short", type: "npc", items: [{ name: huge, type: "gear" }] }),
      () => actor.createEmbeddedDocuments("ActiveEffect", [{ name: huge }]).then(([made]) => made),
      () => actor.update({ name: "x".repeat(251) }),
      () => actor.update({ "system.concept": huge }),
      () => actor.update({ "system.notes": huge }),
      () => actor.items.contents[0].update({ "system.description": huge }),
      () =>
        actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Short", description: huge }]).then(([made]) => made),
      () => actor.update({ "prototypeToken.name": huge }),
      () => actor.items.contents[0].update({ name: huge }),
      () => actor.items.contents[0].update({ "system.modifiers": [{ when: huge }] }),
      () => thug.update({ name: huge }),
      () => thug.actor.update({ "system.concept": huge }),
    ];
    const saved: boolean[] = [];
    for (const attempt of attempts) saved.push(Boolean(await attempt()));
    return saved;
  });
  expect(outcomes).toEqual(outcomes.map(() => false));
  expect(await gm.writes()).toEqual([]);
  expect((await gm.notifications()).filter((text) => text.includes(TOO_LONG))).toHaveLength(outcomes.length);

  const [name, notes] = ["n".repeat(250), `<p>${"Long ago. ".repeat(1000)}</p>`];
  await gm.update(VERA, { "system.concept": name, "system.notes": notes });
  expect(await gm.read(VERA, "system")).toMatchObject({ concept: name, notes });
});

test("no Roll class throws a million dice", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const errors = await gm.page.evaluate(async (count) => {
    const classes = Object.fromEntries(CONFIG.Dice.rolls.map((each) => [each.name, each]));
    const { WildDieRoll, DegreeRoll, PlusRoll } = classes;
    const makers = [
      ...Object.values<any>(classes)
        .filter((Class) => Class !== Roll)
        .map((Class) => () => new Class(`${count}d6x`)),
      () => WildDieRoll.forPool({ code: [{ label: "", value: count * 3 }], adjustment: 0, up: "", stymied: false }),
      () => DegreeRoll.of([{ role: "action", source: "", count, faces: 6, modifier: 0 }]),
      () => PlusRoll.forPool(count * 2),
    ];
    const attempt = async (make) => (await make().evaluate()).formula;
    return Promise.all(makers.map((make) => attempt(make).catch(({ message }) => message)));
  }, MILLION);
  expect(errors).toEqual(errors.map(() => expect.stringMatching(/\b(999|50) dice/)));
});

/** A roll whose dice under a huge effect are known. Any other game is tried on the first roll of its first hero. */
const KNOWN = {
  masterbook: { name: VERA, skill: "stealth", option: "dn", underEffect: /^2d10/ },
  d6: { name: "Rook Tamsin", skill: "dexterity", option: "difficulty", underEffect: /^1d6x>=6 \+ 49d6$/ },
  degrees: { name: "Mara Voss", skill: "combat", option: "", underEffect: /^6d/ },
  // Her dice limit is 4, and she may have as many bonus dice again.
  plus: { name: "Tess Arden", skill: "body", option: "target", underEffect: /^8d6$/ },
};

/** By an Active Effect. */
async function addToEveryRating(seat: Seat, name: string, amount: number): Promise<void> {
  await seat.page.evaluate(
    async ([at, value]) => {
      const actor = await fromUuid(at);
      const ratings = /^(attributes|skills|ranks|characteristics|bonuses)\.\w+$/;
      const paths = Object.keys(foundry.utils.flattenObject(actor.system.toObject()));
      const changes = paths
        .filter((path) => ratings.test(path))
        .map((path) => ({ key: `system.${path}`, mode: 2, value }));
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Titan", changes }]);
    },
    [await seat.actorUuid(name), `${amount}`],
  );
}

describe.each(GAMES)("%s", (ruleset) => {
  const { skill, option = "difficulty", underEffect = /^\d{0,3}d/ } = KNOWN[ruleset] ?? {};

  async function sitDown(generation?: Generation) {
    const gm = await (await openTable({ scene: ruleset, generation })).join("gm");
    const hero = () => gm.page.evaluate(() => game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner).name);
    const name: string = KNOWN[ruleset]?.name ?? (await hero());
    const uuid = await gm.actorUuid(name);
    /** Gives the formula that was rolled, or else why not. */
    const roll = (options: object) =>
      gm.page.evaluate(
        async (call) => {
          const { api } = game.system;
          const actor = await fromUuid(call.uuid);
          const rolling = call.skill
            ? api[call.ruleset].roll(actor, call.skill, call.options)
            : api.roll(actor, api.rollables(actor)[0].id, call.options);
          return rolling
            .then((message) => message?.rolls[0].formula ?? ui.notifications.history.at(-1)?.text)
            .catch(({ message }) => message);
        },
        { ruleset, uuid, skill, options },
      );
    return { gm, name, roll };
  }

  test("a million is refused in the dialog, the API and the sheet", async () => {
    const { gm, name, roll } = await sitDown();
    if (option) expect.soft(await roll({ skipDialog: true, [option]: MILLION })).toMatch(/ to 999, not 1000000/);

    const asked = roll({});
    await gm.find(".mbez-dialog [type=submit]");
    const inputs = gm
      .all(".mbez-dialog input[type=number], .mbez-dialog input[name=modifier]")
      .filter((input) => !input.matches(":disabled") && !input.closest("[hidden], details:not([open])"));
    expect(inputs).not.toHaveLength(0);
    const problem = () => gm.text(".mbez-dialog [data-problem]").trim();
    for (const { name: key, type, value: usual } of inputs) {
      const input = `.mbez-dialog [name="${key}"]`;
      await gm.fill(input, `${MILLION}${type === "number" ? "" : "D"}`);
      await gm.click(".mbez-dialog [type=submit]");
      await expect.poll(problem, { message: key }).toMatch(/\b\d{1,3}D?\b/);
      await gm.fill(input, usual);
    }
    await gm.closeWindows();
    await asked;
    expect(await gm.page.evaluate(() => game.messages.size)).toBe(0);

    // A million is no absurd sum of money.
    const stored = async () => ({ ...(await gm.read(name, "_source.system")), money: null });
    const before = await stored();
    const sheet = await gm.openSheet(name);
    await gm.click(`${sheet} [data-action=toggleMode]`);
    await gm.fill(`${sheet} input[name=name]`, "Colossus");
    const boxes = gm.all(`${sheet} input[type=number][name], ${sheet} input[data-die-code]`);
    for (const box of boxes) box.value = `${MILLION}${box.type === "number" ? "" : "D"}`;
    boxes[0].dispatchEvent(new gm.page.window.Event("change", { bubbles: true }));
    await expect.poll(() => gm.read(name, "name")).toBe("Colossus");
    expect.soft(await stored()).toMatchObject(before);

    // An Active Effect may go round a field's bounds.
    await addToEveryRating(gm, name, MILLION);
    expect(await roll({ skipDialog: true })).toMatch(underEffect);
    await gm.find(".chat-log > .chat-message");
    expect(gm.text(".chat-log")).not.toMatch(/\d{5}/);
  });

  test.for([13, 14] as const)(
    "v%i: an effect's fraction is rounded away, on the sheet and in a roll",
    async (version) => {
      const { gm, name, roll } = await sitDown(version);
      const sheet = await gm.openSheet(name);
      const numbers = () => gm.text(sheet).match(/\d+(\.\d+)?/g);
      const plain = numbers();
      await addToEveryRating(gm, name, 0.3);
      await expect.poll(() => gm.text(sheet)).toContain("Titan");
      expect(numbers()).toEqual(plain);

      await roll({ skipDialog: true });
      await gm.find(".chat-log > .chat-message");
      expect(gm.text(".chat-log")).not.toMatch(/\d\.\d/);
    },
  );
});
