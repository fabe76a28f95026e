import { expectNotice, expectVitals, outcome, press, roll, SPEND, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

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
