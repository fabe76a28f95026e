import { button, card, dialog, DOC, expectNotice, expectVitals, give, outcome, press, roll } from "../masterbook/steps";
import { shoot, SHOT, SPEND, UNHURT, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

test("a Life Point on an applied hit replaces its damage", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await give(player, VERA, "Pistol");
  const id = await shoot(player);
  await press(player, id, "Apply");
  await expectVitals(player, "Thug 1", SHOT);

  // 13 + 1 + 2 is a bonus of +5 in place of +2, so the damage is 13: a K and three wounds.
  await gm.scriptDice(1, 2);
  await press(player, id, SPEND);
  await expect(card(player, id).locator(".mbez-damage")).toHaveText("3 wounds, K, knockdown Applied");
  await expectVitals([player, gm], "Thug 1", { ...SHOT, wounds: 3 });

  await press(gm, id, "Refund");
  await expectVitals(player, "Thug 1", SHOT);
  await expectVitals(player, VERA, { lifePoints: 4 });
  await press(player, id, "Undo");
  await expectVitals([player, gm], "Thug 1", UNHURT);
});

test("no point is taken without its dice, and no dice are given without a point", async ({ table }) => {
  table.allowProblem(/The dice are lost/);
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await player.update(VERA, { "system.lifePoints.value": 1 });
  const ids = [await roll(player, VERA, "Stealth", [4, 5]), await roll(player, VERA, "Stealth", [4, 5])];

  const loseDice = () =>
    gm.page.evaluate(() => {
      const { evaluate } = Roll.prototype;
      Roll.prototype.evaluate = () => {
        Roll.prototype.evaluate = evaluate;
        throw new Error("The dice are lost");
      };
    });
  const failures = [
    [player, loseDice],
    [gm, loseDice],
    [player, () => gm.failNextWrite({ documentName: "Actor" })],
    [player, () => gm.failNextWrite({ documentName: "ChatMessage" })],
  ] as const;
  for (const [seat, arrange] of failures) {
    const refusals = async () => (await seat.notifications()).filter((text) => /could not be saved/.test(text)).length;
    const before = await refusals();
    await arrange();
    await press(seat, ids[0], SPEND);
    await expect.poll(refusals).toBe(before + 1);
    await expectVitals([player, gm], VERA, { lifePoints: 1 });
    await expect(outcome(player, ids[0])).toHaveText(/^\s*12\s/);
  }

  await gm.scriptDice(3, 3, 3, 3);
  const spends = player.page.getByRole("button", { name: SPEND });
  await spends.evaluateAll((buttons: HTMLElement[]) => buttons.forEach((each) => each.click()));
  await expectNotice(player, "Vera Quill has no Life Points left.");
  await expectVitals([player, gm], VERA, { lifePoints: 0 });
  await expect(player.page.locator(".mbez-total")).toHaveText(["16", "12"]);
  await expect(button(card(player, ids[1]), SPEND)).toHaveAttribute("aria-disabled", "true");
});

test("tens roll again on every path that allows it, and stand on the others", async ({ table }) => {
  const gm = await table.join("gm");
  const expectDice = async (id, diceTotal, bonus) => {
    await expect(card(gm, id).locator(".mbez-dice-total").last()).toHaveText(`= ${diceTotal}`);
    await expect(card(gm, id).locator(".mbez-chart [aria-current]").last()).toHaveText(bonus);
  };

  // In each script one die shows 10, 10 and 3, and the other a 4.
  const skill = await roll(gm, VERA, "Stealth", [10, 4, 10, 3]);
  await expectDice(skill, 27, "+11");
  await expect(card(gm, skill).locator(".mbez-chain")).toHaveText([/10\s+10\s+3/, "4"]);
  await expect(outcome(gm, skill)).toHaveText(/^\s*23\s/);

  await expectDice(await roll(gm, VERA, "Prowess", [10, 4]), 14, "+3");
  const untrained = await roll(gm, VERA, "Charm", [10, 4]);
  await expectDice(untrained, 14, "+3");
  await gm.scriptDice(10, 4, 10, 3);
  await press(gm, untrained, SPEND);
  await expectDice(untrained, 41, "+14");

  await give(gm, VERA, "Pistol");
  const attack = await shoot(gm, DOC, [10, 4, 10, 3]);
  await expectDice(attack, 27, "+11");
  await gm.scriptDice(4, 10, 10, 3);
  await press(gm, attack, "Defend");
  await expect(card(gm, attack)).toContainText("Active defence +11");
  await gm.scriptDice(10, 4, 10, 3);
  await button(card(gm, attack).getByRole("group", { name: DOC }), SPEND).click();
  await expectDice(attack, 54, "+16");
});

test("a point that can be neither saved on the card nor taken back is paid once", async ({ table }) => {
  const gm = await table.join("gm");
  const id = await roll(gm, VERA, "Stealth", [4, 5]);
  await gm.page.evaluate(() => {
    Hooks.once("preUpdateChatMessage", () => {
      Hooks.once("preUpdateActor", () => false);
      return false;
    });
  });
  await gm.scriptDice(9, 9, 3, 3);
  await press(gm, id, SPEND);
  await expectNotice(gm, "Press the button again to put both right.");
  await press(gm, id, SPEND);
  await expect(outcome(gm, id)).toHaveText(/^\s*16\s/);
  await expectVitals(gm, VERA, { lifePoints: 3 });
});

test("a point paid against wounds goes back when a revision leaves none", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, VERA, "Pistol");
  const id = await shoot(gm, DOC, [4, 5]);
  await press(gm, id, "Reduce");
  await button(dialog(gm), SPEND).click();
  await expectVitals(gm, DOC, { lifePoints: 3 });

  // The least active defence takes the damage from 11 to 8, which is one wound. Weak cover makes it 6.
  await gm.scriptDice(1, 1);
  await press(gm, id, "Defend");
  await expect(card(gm, id)).toContainText("reduced this from: 1 wound, K/O, knockdown");
  await press(gm, id, "Adjust");
  await dialog(gm).getByLabel("Cover").selectOption("weak");
  await button(dialog(gm), "Adjust the card").click();
  await expect(card(gm, id).locator(".mbez-damage")).toHaveText("K, knockdown");
  await expectVitals(gm, DOC, { lifePoints: 4 });
});
