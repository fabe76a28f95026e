import { button, card, DOC, give, press, shoot, SPEND, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

test("a change that waits for consent is offered in view, and accessibly", async ({ table }) => {
  const [gm, attacker] = await Promise.all([table.join("gm"), table.join("player1")]);
  await give(attacker, VERA, "Pistol");
  const id = await shoot(attacker, DOC, [4, 5]);
  await press(gm, id, "Apply");
  await expect(card(attacker, id)).toContainText("Applied");
  await gm.scriptDice(2, 3);
  await press(attacker, id, SPEND);
  await expect(button(card(gm, id), "Apply the change")).toBeVisible();
  await gm.expectAccessible(card(gm, id));
});
