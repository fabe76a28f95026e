import { expect, test } from "../support";
import { button, VERA } from "./steps";

test("an item's effect counts only while the item is equipped", { tag: "@versions" }, async ({ table }) => {
  const player = await table.join("player1");
  await player.page.evaluate(async () => {
    const changes = [{ key: "system.bonuses.toughness", mode: 2, value: "2" }];
    await game.user.character.createEmbeddedDocuments("Item", [
      { name: "Amulet", type: "gear", effects: [{ name: "Warded", changes }] },
    ]);
  });
  // Brawn 8 is Toughness 10.
  expect(await player.read(VERA, "system.toughness")).toBe(12);

  const sheet = await player.openSheet(VERA);
  await button(sheet, "Gear").click();
  await button(sheet, "Equipped: Amulet").click();
  await expect(sheet.locator("[data-stat=toughness] b")).toHaveText("10");
});
