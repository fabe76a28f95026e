import template from "../../template.json" with { type: "json" };
import { dialog, expectNotice, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

const MILLION = 1_000_000;
const TOO_LONG = "can be 250 characters at most";

test("a 10 MB name, concept or note is refused on every type, and nothing is sent", async ({ table }) => {
  const gm = await table.join("gm");
  const outcomes = await gm.page.evaluate(
    async (types) => {
      const huge = "x".repeat(10_000_000);
      const actor = game.actors.getName("Doc Marlow");
      const thug = canvas.scene.tokens.getName("Thug 1");
      const attempts = [
        ...types.actors.flatMap((type) => [
          () => Actor.create({ name: huge, type }),
          () => Actor.create({ name: "Short", type, system: { concept: huge } }),
        ]),
        ...types.items.map((type) => () => Item.create({ name: huge, type })),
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
    },
    { actors: template.Actor.types, items: template.Item.types },
  );
  expect(outcomes).toEqual(outcomes.map(() => false));
  expect(await gm.writes()).toEqual([]);
  expect((await gm.notifications()).filter((text) => text.includes(TOO_LONG))).toHaveLength(outcomes.length);

  const [name, notes] = ["n".repeat(250), `<p>${"Long ago. ".repeat(1000)}</p>`];
  await gm.update(VERA, { "system.concept": name, "system.notes": notes });
  expect(await gm.read(VERA, "system")).toMatchObject({ concept: name, notes });
});

test("a name that is too long stays in its box, to be shortened", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.openSheet(VERA);
  await sheet.locator("[data-action=toggleMode]").click();
  const input = sheet.locator("input[name=name]");
  await input.fill("V".repeat(300));
  await input.press("Tab");
  await expectNotice(player, TOO_LONG);
  await expect(input).toHaveValue("V".repeat(300));
  await input.fill("Vee");
  await input.press("Tab");
  await expect.poll(() => player.read(VERA, "name")).toBe("Vee");
});

test("a number past its limit is refused on a sheet, and the stored one stays", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await gm.openSheet(VERA);
  await sheet.locator("[data-action=toggleMode]").click();
  const brawn = sheet.locator("[name='system.attributes.brawn']");
  await brawn.fill("1000");
  await brawn.press("Tab");
  await expectNotice(gm, "past the limit of 999");
  await expect(brawn).toHaveValue("8");
  await gm.closeWindows();

  await gm.page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .createEmbeddedDocuments("Item", [{ name: "Nails", type: "gear" }])
        .then(() => {}),
    VERA,
  );
  const quantity = (await gm.openSheet(VERA, "Nails")).locator("[name='system.quantity']");
  await quantity.fill("5000");
  await quantity.press("Tab");
  await expect(quantity).toHaveAttribute("value", "5000");
  await quantity.fill("-1000000001");
  await quantity.press("Tab");
  await expectNotice(gm, "past the limit of 1,000,000,000");
  await expect(quantity).toHaveValue("5000");
  expect(await gm.read(VERA, "_source.system.attributes.brawn")).toBe(8);
});

test("no Roll class throws a million dice", async ({ table }) => {
  const gm = await table.join("gm");
  const errors = await gm.page.evaluate(async (count) => {
    const classes = Object.fromEntries(CONFIG.Dice.rolls.map((each) => [each.name, each]));
    const { BonusRoll, WildDieRoll, DegreeRoll, PlusRoll } = classes;
    const makers = [
      ...[BonusRoll, WildDieRoll, DegreeRoll, PlusRoll].map((Class) => () => new Class(`${count}d6x`)),
      () => WildDieRoll.forPool({ code: [{ label: "", value: count * 3 }], adjustment: 0, up: "", stymied: false }),
      () => DegreeRoll.of([{ role: "action", source: "", count, faces: 6, modifier: 0 }]),
      () => PlusRoll.forPool(count * 2),
    ];
    const attempt = async (make) => (await make().evaluate()).formula;
    return Promise.all(makers.map((make) => attempt(make).catch(({ message }) => message)));
  }, MILLION);
  expect(errors).toEqual(errors.map(() => expect.stringMatching(/\b(999|50) dice/)));
});

const GAMES = [
  { ruleset: "masterbook", name: VERA, skill: "stealth", option: "dn", underEffect: /^2d10/ },
  { ruleset: "d6", name: "Rook Tamsin", skill: "dexterity", option: "difficulty", underEffect: /^1d6x>=6 \+ 49d6$/ },
  { ruleset: "degrees", name: "Mara Voss", skill: "combat", option: "", underEffect: /^6d/ },
  // Her dice limit is 4, and she may have as many bonus dice again.
  { ruleset: "plus", name: "Tess Arden", skill: "body", option: "target", underEffect: /^8d6$/ },
];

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

for (const { ruleset, name, skill, option, underEffect } of GAMES) {
  test.describe(ruleset, () => {
    test.use({ scene: ruleset });

    test("a million is refused in the dialog, the API and the sheet", async ({ table }) => {
      const gm = await table.join("gm");
      const uuid = await gm.actorUuid(name);
      const roll = (options: object) =>
        gm.page.evaluate(
          async (call) => {
            const rolling = game.system.api[call.ruleset].roll(await fromUuid(call.uuid), call.skill, call.options);
            return rolling
              .then((message) => message?.rolls[0].formula ?? ui.notifications.history.at(-1)?.text)
              .catch(({ message }) => message);
          },
          { ruleset, uuid, skill, options },
        );

      if (option) expect.soft(await roll({ skipDialog: true, [option]: MILLION })).toMatch(/ to 999, not 1000000/);

      const asked = roll({});
      await dialog(gm).waitFor();
      const inputs = await dialog(gm).locator("input[type=number]:visible, input[name=modifier]:visible").all();
      expect(inputs).not.toEqual([]);
      for (const input of inputs) {
        const usual = await input.inputValue();
        const isDieCode = (await input.getAttribute("type")) !== "number";
        await input.fill(`${MILLION}${isDieCode ? "D" : ""}`);
        await input.press("Enter");
        await expect(dialog(gm).locator("[data-problem]"), await input.getAttribute("name")).toHaveText(
          /\b\d{1,3}D?\b/,
        );
        await input.fill(usual);
      }
      await gm.closeWindows();
      await asked;
      await expect(gm.cards).toHaveCount(0);

      // A million is no absurd sum of money.
      const stored = async () => ({ ...(await gm.read(name, "_source.system")), money: null });
      const before = await stored();
      const sheet = await gm.openSheet(name);
      await sheet.locator("[data-action=toggleMode]").click();
      await sheet.locator("input[name=name]").fill("Colossus");
      await sheet.evaluate((form, value) => {
        const boxes = form.querySelectorAll<HTMLInputElement>("input[type=number][name], input[data-die-code]");
        for (const box of boxes) box.value = `${value}${box.type === "number" ? "" : "D"}`;
        boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
      }, MILLION);
      await expect.poll(() => gm.read(name, "name")).toBe("Colossus");
      expect.soft(await stored()).toMatchObject(before);

      // An Active Effect may go round a field's bounds.
      await addToEveryRating(gm, name, MILLION);
      expect(await roll({ skipDialog: true })).toMatch(underEffect);
      expect(await gm.page.locator(".chat-log").innerText()).not.toMatch(/\d{5}/);
    });

    test("an effect's fraction is rounded away, on the sheet and in a roll", async ({ table }) => {
      const gm = await table.join("gm");
      const sheet = await gm.openSheet(name);
      const numbers = async () => (await sheet.innerText()).match(/\d+(\.\d+)?/g);
      const plain = await numbers();
      await addToEveryRating(gm, name, 0.3);
      await expect(sheet.getByText("Titan")).toBeAttached();
      expect(await numbers()).toEqual(plain);

      await gm.page.evaluate(
        async (call) => {
          await game.system.api[call.ruleset].roll(game.actors.getName(call.name), call.skill, { skipDialog: true });
        },
        { ruleset, name, skill },
      );
      await expect(gm.cards).toHaveCount(1);
      await expect(gm.cards).not.toContainText(/\d\.\d/);
    });
  });
}
