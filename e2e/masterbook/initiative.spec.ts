import { expect, test } from "../support";
import { button, card, DOC, posted, press, SPEND, VERA } from "./steps";

test("nobody loses their turn when a Life Point changes the order", async ({ table }) => {
  const [gm, doc] = [await table.join("gm"), await table.join("player2")];
  const turn = () => doc.page.evaluate(() => [game.combat.turn, game.combat.combatant.name]);
  await gm.addToCombat("Thug 1", DOC, VERA);
  // 8 + 2, 8 + 0 and 10 − 6.
  await gm.scriptDice(7, 6, 5, 4, 2, 3);
  const id = await posted(gm, () => gm.page.evaluate(() => game.combat.startCombat().then(Boolean)));
  await doc.page.waitForFunction(() => game.combat?.flags[game.system.id]?.rolledRound === 1);
  expect(await turn()).toEqual([0, "Thug 1"]);

  // 9 and 9 more are +7.
  await gm.scriptDice(5, 4);
  await press(doc, id, SPEND);
  await expect.poll(turn).toEqual([0, DOC]);
  await gm.expectAccessible(card(gm, id));

  await button(card(gm, id).getByRole("group", { name: DOC }), "Refund").click();
  await expect.poll(turn).toEqual([0, "Thug 1"]);
});
