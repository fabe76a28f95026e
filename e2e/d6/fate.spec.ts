import { expect, test } from "../support";
import {
  button,
  card,
  dialog,
  expectNotice,
  expectValue,
  IONE,
  outcome,
  part,
  posted,
  roll,
  rollable,
  ROOK,
  SPEND,
} from "./steps";

test.use({ scene: "d6" });

test("a Fate Point's result waits for its payment, and a defender can spend one from the card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");

  await gm.target(IONE);
  await rollable(await gm.openSheet(ROOK), "Blaster Pistol").click();
  await dialog(gm).getByLabel("Spend a Fate Point").check();
  // 10D for 11 against 8, then 4D+1 for 13 against 2D for 4.
  await gm.scriptDice(2, ...Array(9).fill(1), 3, 3, 3, 3, 2, 2);
  await gm.failNextWrite({ documentName: "Actor" });
  const id = await posted(gm, () => button(dialog(gm), "Roll").click());
  await expectNotice(gm, "could not be saved");
  await gm.closeWindows();
  await expect(card(player, id)).toContainText("waits until its Fate Point is paid");
  await expect(card(player, id).locator("[data-command], .mbez-die, .mbez-outcome")).toHaveCount(0);
  await expect(card(gm, id).locator("[data-command]")).toHaveText(["Pay the Fate Point"]);
  await expectValue(gm, ROOK, "fatePoints", 1);

  await button(card(gm, id), "Pay the Fate Point").click();
  await expect(outcome(player, id)).toContainText(/11\s*Hit\s*Incapacitated/);
  await expectValue(gm, ROOK, "fatePoints", 0);
  await expectNotice(player, "is under attack");

  // 8D for 9 is still hit, and Strength gains two dice.
  await gm.scriptDice(2, ...Array(7).fill(1), 3, 3);
  await button(card(player, id), "Dodge with a Fate Point").click();
  await expect(part(player, id, IONE)).toContainText(/Dodge 8D.*Resistance 4D.*Stunned margin 3/s);
  await expect(button(card(player, id), SPEND)).toHaveCount(0);
  await expectValue(player, IONE, "fatePoints", 0);
  const refund = button(card(gm, id), "Give back the Fate Point");
  await expect(refund).toHaveAttribute("aria-disabled", "true");

  await button(card(gm, id), "Take back the defence").click();
  await expect(part(player, id, IONE)).toContainText(/Resistance 2D.*Incapacitated/s);
  await expectValue(player, IONE, "fatePoints", 1);
  await refund.click();
  await expectValue(gm, ROOK, "fatePoints", 1);
  await expect(outcome(player, id)).toHaveCount(0);

  // A miss asks nothing of its target.
  const told = (await player.notifications()).length;
  const miss = await roll(gm, ROOK, "Blaster Pistol", [2, 1, 1, 1, 1]);
  await expect(outcome(player, miss)).toContainText("Miss");
  expect((await player.notifications()).length).toBeLessThanOrEqual(told);
});
