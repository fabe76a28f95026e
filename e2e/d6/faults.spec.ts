import { expect, test } from "../support";
import { button, card, expectValue, IONE, part, roll, ROOK, shoot, SPEND, spend } from "./steps";

test.use({ scene: "d6" });

test("players act on actors and cards that are not theirs, and repeated clicks count once", async ({ table }) => {
  const gm = await table.join("gm");
  const rook = await table.join("player1");
  const ione = await table.join("player2");

  const id = await shoot(rook);
  await gm.setSetting("playersApplyDamage", false);
  await expect(card(rook, id)).toContainText("The GM must apply this");
  await expect(button(card(rook, id), "Apply")).toHaveCount(0);
  await gm.setSetting("playersApplyDamage", true);
  await expect(card(ione, id).locator("[data-command]")).toHaveCount(0);

  // Each click lands before any answer can, from two users at once.
  const hammer = (command: string) =>
    Promise.all(
      [rook, gm].map(async (seat) => {
        const target = await card(seat, id).locator(`[data-command=${command}]`).first().elementHandle();
        return () => target.evaluate((element: HTMLElement) => [1, 2, 3].forEach(() => element.click()));
      }),
    ).then((clicks) => Promise.all(clicks.map((click) => click())));
  await gm.delayReplies(500);
  await hammer("apply");
  await expect(card(rook, id)).toContainText("Applied");
  await expect(button(card(gm, id), "Undo")).toBeVisible();
  await gm.scriptDice(1);
  await hammer("spend");
  await expect(part(rook, id, "Roll")).toContainText("= 14");
  await gm.delayReplies(0);
  await rook.reload();
  await expect(card(rook, id)).toContainText("Applied");
  await expectValue(rook, ROOK, "characterPoints", 4);
  await expectValue(rook, "Trooper 1", "wounds.value", 1);
  await expectValue(rook, "Trooper 2", "wounds.value", 0);

  // One player answers on another's card, and then on the GM's.
  for (const [author, points] of [
    [rook, 4],
    [gm, 3],
  ] as const) {
    await author.target(IONE);
    const shot = await roll(author, ROOK, "Blaster Pistol", [2, 2, 2, 1, 1, 3, 3, 3, 3, 4, 4]);
    await expect(button(card(rook, shot), "Apply")).toHaveCount(0);
    await gm.scriptDice(5);
    await spend(ione, shot, IONE, "Resistance");
    for (const seat of [gm, rook, ione]) await expect(part(seat, shot, IONE)).toContainText("No harm");
    await expectValue(rook, IONE, "characterPoints", points);
  }
});

test("a secret roll keeps its audience when a point is spent", { tag: "@versions" }, async ({ table }) => {
  const gm = await table.join("gm");
  const roller = await table.join("player1");
  const target = await table.join("player2");
  await roller.target(IONE);

  const audiences = { gm: [gm, roller], blind: [gm], self: [roller] };
  for (const [mode, audience] of Object.entries(audiences)) {
    await roller.setRollVisibility(mode as keyof typeof audiences);
    const id = await roll(roller, ROOK, "Blaster Pistol", [2, 2, 2, 1, 1, 3, 3, 3, 3, 4, 4]);
    expect(
      await target.page.evaluate(() => practiceTable.sync().then(() => game.messages.contents.at(-1).rolls.length)),
    ).toBe(1);
    await roller.setRollVisibility("public");
    await gm.scriptDice(1);
    await spend(roller, id, "Roll");
    for (const seat of [gm, roller, target]) {
      await expect.poll(() => seat.page.evaluate((at) => game.messages.get(at).system.revision, id)).toBe(1);
      if (audience.includes(seat)) await expect(part(seat, id, "Roll")).toContainText("= 9");
      else
        expect(await card(seat, id).innerHTML()).not.toMatch(
          /mbez-die|mbez-outcome|Hit|Miss|Wound|Damage|Resistance|\dD\b/,
        );
    }
    await expect(card(target, id).locator("[data-command]")).toHaveText(["Dodge", "Dodge with a Fate Point"]);
    if (mode === "blind") await expect(card(roller, id).locator("[data-command]")).toHaveText([SPEND]);
  }
  await expect(target.cards).toHaveCount(3);
  await expectValue(gm, ROOK, "characterPoints", 2);
});
