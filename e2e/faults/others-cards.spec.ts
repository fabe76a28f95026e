import { button, card, dialog, DOC, expectVitals, give, press, roll, shoot, SPEND, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

test("a player spends a Life Point from another player's card and from the GM's", async ({ table }) => {
  const seats = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const [gm, attacker, defender] = seats;
  const reduce = async (id, from, to) => {
    await press(defender, id, "Reduce");
    await button(dialog(defender), SPEND).click();
    await press(defender, id, "Apply");
    for (const seat of seats) {
      await expect(card(seat, id).locator(".mbez-damage")).toHaveText(`${to} Applied`);
      await expect(card(seat, id)).toContainText(`A Life Point reduced this from: ${from}.`);
    }
  };

  // 13 + 0 against DN 9 at short range is 4 result points; 17 + 4 − 10 is 11.
  await give(attacker, VERA, "Pistol");
  const shot = await shoot(attacker, DOC, [4, 5]);
  await expect(card(attacker, shot)).toContainText("Waiting for the target's player or the GM.");
  await reduce(shot, "2 wounds, K/O, knockdown", "K/O, knockdown");
  await expectVitals(seats, DOC, { lifePoints: 3, wounds: 0, k: true, o: false });

  // 10 + 0 against Doc's Melee Parry of 8 is 2; 5 + 9 + 2 − 10 is 6.
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Thug 1").update({ x: 300, y: 600 }).then(Boolean));
  await gm.target(DOC);
  await reduce(await roll(gm, "Thug 1", "Baseball Bat", [4, 5]), "K, knockdown", "No damage");
  await expectVitals(seats, DOC, { lifePoints: 2, wounds: 0, k: true, o: false });
});
