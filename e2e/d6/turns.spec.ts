import { expect, test } from "../support";
import { IONE, ROOK } from "./steps";

test.use({ scene: "d6" });

test("a change of order in the middle of a turn does not end it", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.addToCombat(ROOK, IONE);
  await gm.scriptDice(5, 5, 5, 2, 2, 2, 2);
  await gm.page.evaluate(() => game.combat.startCombat());
  await expect.poll(() => gm.page.evaluate(() => game.combat.flags[game.system.id]?.rolledRound)).toBe(1);
  await gm.toggleStatus(ROOK, "d6Setback");
  await expect.poll(() => gm.read(ROOK, "system.condition.setback")).not.toBeNull();

  await gm.page.evaluate(() => game.combat.turns[1].update({ initiative: 99 }));
  await expect.poll(() => gm.page.evaluate(() => game.combat.turn)).toBe(1);
  await gm.sync();
  expect(await gm.read(ROOK, "system.condition.setback")).not.toBeNull();

  await gm.page.evaluate(() => game.combat.nextTurn());
  await expect.poll(() => gm.read(ROOK, "system.condition.setback")).toBeNull();
});
