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
  await expectNotice(player, "took that on, then fell silent");
  await expectVitals(player, VERA, { lifePoints: 4 });

  await player.scriptDice(3, 3);
  await press(player, id, SPEND);
  await expect(outcome(player, id)).toHaveText(/^\s*16\s/);
  await expectVitals(player, VERA, { lifePoints: 3 });
});

test("what a GM who drops out has written to the actor but not to the card is taken back", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await give(player, VERA, "Pistol");
  const shot = await shoot(player);
  const cutOff = async (name: string, vitals: object) => {
    await dropBefore(gm, "ChatMessage");
    await press(player, shot, name);
    await expectVitals(player, "Thug 1", vitals);
    await expect(card(player, shot).locator("[aria-busy]")).toHaveCount(0);
    await gm.reload();
  };
  await cutOff("Apply", SHOT);
  await expectNotice(player, "took that on, then fell silent");
  await expectVitals([player, gm], "Thug 1", UNHURT);
  await expect(card(player, shot)).not.toContainText("Applied");

  await press(player, shot, "Apply");
  await expect(card(player, shot)).toContainText("Applied");
  await cutOff("Undo", UNHURT);
  await expectVitals([player, gm], "Thug 1", SHOT);
  await expect.poll(async () => (await player.read("Thug 1", "statuses")).sort()).toEqual(["k", "knockdown", "wound2"]);

  // With no GM to come back, the player's own client does it. Nobody saw the first dice, and one point is paid.
  await player.update(VERA, { "system.lifePoints.value": 1 });
  const check = await roll(player, VERA, "Stealth", [4, 5]);
  await gm.scriptDice(9, 9);
  await dropBefore(gm, "ChatMessage");
  await press(player, check, SPEND);
  await player.page.waitForFunction(() => !game.users.activeGM);
  await expect(card(player, check).locator("[aria-busy]")).toHaveCount(0);
  await expectVitals(player, VERA, { lifePoints: 1 });
  await player.scriptDice(3, 3);
  await press(player, check, SPEND);
  await expect(outcome(player, check)).toHaveText(/^\s*16\s/);
  await expectVitals(player, VERA, { lifePoints: 0 });
});

test("a command that reaches the GM too late never runs, and one that was taken on is waited for", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const id = await roll(player, VERA, "Stealth", [4, 5]);
  await gm.scriptDice(3, 3);
  await player.page.clock.install();
  await gm.page.clock.install();

  // The GM's client hears of it after the player has been told that nothing was changed.
  await gm.page.clock.fastForward(13_000);
  await press(player, id, SPEND);
  await expectNotice(player, "did not answer in time, so nothing was changed");
  await gm.sync();
  await expectVitals([gm, player], VERA, { lifePoints: 4 });

  await player.page.clock.fastForward(13_000);
  await gm.delayReplies(700);
  await press(player, id, SPEND);
  await expectVitals(player, VERA, { lifePoints: 3 });
  await player.page.clock.fastForward(20_000);
  await expect(outcome(player, id)).toHaveText(/^\s*16\s/);
  expect(await player.notifications()).toHaveLength(1);
});
