import { button, card, dialog, DOC, expectNotice, expectVitals, give, outcome, press } from "../masterbook/steps";
import { roll, shoot, SHOT, SPEND, UNHURT, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

/** Has this GM's connection drop just before their client would write a document of this kind. */
async function dropBefore(gm: Seat, documentName: string): Promise<void> {
  await gm.page.evaluate((name) => void Hooks.once(`preUpdate${name}`, () => practiceTable.disconnect()), documentName);
}

test("with no GM a player rolls and spends, and the rest says why it waits", async ({ table }) => {
  const [player, other] = await Promise.all([table.join("player1"), table.join("player2")]);
  const check = await roll(player, VERA, "Stealth", [4, 5]);
  await player.scriptDice(3, 3);
  await press(player, check, SPEND);
  await expect(outcome(other, check)).toHaveText(/^\s*16\s/);
  await expectVitals(other, VERA, { lifePoints: 3 });

  await give(player, VERA, "Pistol");
  const [atThug, atDoc] = [await shoot(player), await shoot(player, DOC)];
  await press(player, atThug, "Apply");
  await expectNotice(player, "That needs a GM, and none is connected.");
  await press(other, atDoc, "Reduce");
  await expectNotice(other, "That needs a GM, and none is connected.");
  await expect(dialog(other)).toHaveCount(0);
  await expectVitals(other, "Thug 1", UNHURT);
  await expectVitals(other, DOC, { ...UNHURT, lifePoints: 4 });

  await table.join("gm");
  await press(player, atThug, "Apply");
  await expectVitals(other, "Thug 1", SHOT);
  await press(other, atDoc, "Reduce");
  await button(dialog(other), SPEND).click();
  await expectVitals(player, DOC, { lifePoints: 3 });
});

test("a GM who drops out before writing anything costs the player nothing", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const id = await roll(player, VERA, "Stealth", [4, 5]);
  await dropBefore(gm, "Actor");
  await press(player, id, SPEND);
  await expectNotice(player, "The GM's client did not answer.");
  await expectVitals(player, VERA, { lifePoints: 4 });

  await player.scriptDice(3, 3);
  await press(player, id, SPEND);
  await expect(outcome(player, id)).toHaveText(/^\s*16\s/);
  await expectVitals(player, VERA, { lifePoints: 3 });
});

test("a GM who drops out between the actor and the card leaves work that is finished once", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await give(player, VERA, "Pistol");
  const shot = await shoot(player);
  await dropBefore(gm, "ChatMessage");
  await press(player, shot, "Apply");
  await expectNotice(player, "The GM's client did not answer.");
  await expectVitals(player, "Thug 1", SHOT);
  await expect(card(player, shot)).not.toContainText("Applied");

  await gm.reload();
  await expect(card(player, shot)).toContainText("Applied");
  await expectVitals([player, gm], "Thug 1", SHOT);
  await expect.poll(async () => (await player.read("Thug 1", "statuses")).sort()).toEqual(["k", "knockdown", "wound2"]);

  // With no GM to come back, the player's next click finishes it, with the dice that were paid for.
  const check = await roll(player, VERA, "Stealth", [4, 5]);
  await gm.scriptDice(3, 3);
  await dropBefore(gm, "ChatMessage");
  await press(player, check, SPEND);
  await expectVitals(player, VERA, { lifePoints: 3 });
  await expect(card(player, check).locator("[aria-busy]")).toHaveCount(0);
  await player.scriptDice(9, 9);
  await press(player, check, SPEND);
  await expect(outcome(player, check)).toHaveText(/^\s*16\s/);
  await expectVitals(player, VERA, { lifePoints: 3 });
});
