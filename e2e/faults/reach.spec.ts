import { button, card, dialog, DOC, expectNotice, give, posted, roll } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

const move = (gm: Seat, name: string, changes: object) =>
  gm.page.evaluate(({ token, to }) => canvas.scene.tokens.getName(token).update(to).then(Boolean), {
    token: name,
    to: changes,
  });

async function click(seat: Seat, selector: string, modifiers: "Shift"[] = []): Promise<void> {
  await (await seat.openSheet(DOC)).locator(selector).click({ modifiers });
}

const STAB = "[data-use=melee]:has-text('Dagger')";
const GRENADE = "[data-action=attack]:has-text('Grenade')";

test("a blow needs reach and a blast needs its targets together, unless the GM rules otherwise", async ({ table }) => {
  const [gm, doc] = await Promise.all([table.join("gm"), table.join("player2")]);

  await test.step("18 m is out of reach", async () => {
    await doc.target("Thug 3");
    await click(doc, STAB, ["Shift"]);
    await expectNotice(doc, "Thug 3 is 18 m away, out of reach.");
    await click(doc, STAB);
    await expect(dialog(doc).getByLabel("Range").locator("option")).toHaveText(["Out of reach"]);
    await doc.closeWindows();
    await expect(gm.cards).toHaveCount(0);

    await gm.target("Thug 3");
    await click(gm, STAB);
    await expect(dialog(gm).getByRole("alert")).toContainText("out of reach");
    await dialog(gm).getByLabel("Range").selectOption({ label: "Within reach (the GM's ruling)" });
    await gm.scriptDice(9, 9);
    const ruled = await posted(gm, () => button(dialog(gm), "Attack").click());
    await expect(card(gm, ruled).locator(".mbez-stamp")).toHaveText("Hit");
    await gm.closeWindows();
  });

  await test.step("a dagger strikes the big token beside it, and not the one far off", async () => {
    await move(gm, "Thug 1", { x: 300, y: 700, width: 3, height: 3 });
    await doc.sync();
    await doc.target("Thug 1");
    await doc.scriptDice(9, 9);
    const stab = await doc.page.evaluate(async (name) => {
      const message = await game.system.api.masterbook.attack(game.actors.getName(name), "Dagger", {
        skipDialog: true,
      });
      return message.id;
    }, DOC);
    await expect(card(doc, stab)).toContainText("Melee Combat");
    await doc.target("Thug 1", "Thug 3");
    const both = await roll(doc, DOC, "Dagger", [9, 9]);
    await expect(card(doc, both).locator(".mbez-stamp")).toHaveText(["Hit", "Out of reach"]);
  });

  await test.step("a grenade's stale target", async () => {
    await give(gm, DOC, "Fragmentation Grenade");
    await move(gm, "Thug 2", { x: 300, y: 500 });
    await move(gm, "Thug 3", { x: 1300, y: 0 });
    await doc.sync();
    const count = await doc.cards.count();
    const stray = "One blast cannot catch Thug 3 too, more than 10 m from the rest.";
    for (const seat of [doc, gm]) {
      await seat.target("Thug 3", "Thug 1", "Thug 2");
      await click(seat, GRENADE, ["Shift"]);
    }
    await expectNotice(doc, stray);
    await expect(dialog(gm)).toContainText(stray);
    await button(dialog(gm), "Attack").click();
    await expect(doc.cards).toHaveCount(count + 1);
    await expect(doc.lastCard.getByRole("group")).toHaveCount(3);
  });
});
