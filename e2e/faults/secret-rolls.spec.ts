import { button, card, DOC, expectVitals, give, outcome, posted, press, roll } from "../masterbook/steps";
import { dialog, shoot, SPEND, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

const AUDIENCES = {
  public: ["roller", "bystander", "gm"],
  gm: ["roller", "gm"],
  blind: ["gm"],
  self: ["roller"],
} as const;

/** Like Dice So Nice, it animates a new message's rolls for those who may see them, and whatever it is asked to. */
function fakeDiceModule(): void {
  const dice3d = {
    shown: [] as string[],
    animate: (): Promise<unknown> => Promise.resolve(true),
    showForRoll(dice, _user, synchronize) {
      dice3d.shown.push(synchronize ? "to everyone" : dice.dice[0].results.map(({ result }) => result).join(" "));
      return dice3d.animate();
    },
  };
  Object.assign(game, { dice3d });
  Hooks.on("createChatMessage", (message) => {
    if (message.isContentVisible) for (const dice of message.rolls) void dice3d.showForRoll(dice, null, false);
  });
}

/** Nothing of the roll may be in the markup, where a tooltip or a label could show it. */
async function expectHidden(seat: Seat, id: string): Promise<void> {
  const content = card(seat, id).locator(".message-content");
  await expect(content).toContainText("???");
  const told = await content.evaluate((element) => {
    const labelled = [...element.querySelectorAll("[data-tooltip-text], [data-tooltip], [aria-label], [title]")];
    const names = ["data-tooltip-text", "data-tooltip", "aria-label", "title"];
    return [element.textContent, ...labelled.flatMap((each) => names.map((name) => each.getAttribute(name)))].join(" ");
  });
  expect(told).not.toMatch(/\d|success|fail|hit|miss|wound/i);
}

test(
  "a roll keeps its audience after a Life Point, on the card and in 3D dice",
  { tag: "@versions" },
  async ({ table }) => {
    const [gm, roller, bystander] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
    const seats = Object.entries({ gm, roller, bystander });
    for (const [, seat] of seats) await seat.page.evaluate(fakeDiceModule);

    for (const [mode, audience] of Object.entries(AUDIENCES)) {
      await roller.setRollVisibility(mode as keyof typeof AUDIENCES);
      const id = await roll(roller, VERA, "Stealth", [4, 5]);
      await roller.setRollVisibility("public");
      await gm.scriptDice(2, 4);
      await press(roller, id, SPEND);
      await expect(button(card(roller, id), SPEND)).toHaveCount(0);

      for (const [name, seat] of seats) {
        const sees = audience.some((each) => each === name);
        await seat.sync();
        if (sees) await expect(outcome(seat, id)).toHaveText(/^\s*16\s/);
        else await expectHidden(seat, id);
        const shown = await seat.page.evaluate(() => game.dice3d.shown.splice(0));
        expect(shown, `${name}'s dice in ${mode} mode`).toEqual(sees ? ["4 5", "2 4"] : []);
      }
    }
    await expect(bystander.cards).toHaveCount(4);
    await expectVitals(gm, VERA, { lifePoints: 0 });
  },
);

test("a result is saved though its animation throws or never ends", async ({ table }) => {
  const gm = await table.join("gm");
  const ids = [await roll(gm, VERA, "Stealth", [4, 5]), await roll(gm, VERA, "Stealth", [4, 5])];
  await gm.page.evaluate(fakeDiceModule);
  await gm.scriptDice(2, 4, 2, 4);

  await gm.page.evaluate(() => void (game.dice3d.animate = () => new Promise(() => {})));
  await press(gm, ids[0], SPEND);
  await expect(outcome(gm, ids[0])).toHaveText(/^\s*16\s/);
  await gm.page.evaluate(() => void (game.dice3d.animate = () => JSON.parse("no graphics")));
  await press(gm, ids[1], SPEND);
  await expect(outcome(gm, ids[1])).toHaveText(/^\s*16\s/);
  expect(await gm.page.evaluate(() => game.dice3d.shown)).toHaveLength(2);

  await gm.reload();
  await expect(gm.page.locator(".mbez-total")).toHaveText(["16", "16"]);
  await expectVitals(gm, VERA, { lifePoints: 2 });
});

test(
  "a blind attack leaves its defender a choice and no numbers, and secret damage stays secret",
  { tag: "@versions" },
  async ({ table }) => {
    const [gm, attacker, defender] = await Promise.all([
      table.join("gm"),
      table.join("player1"),
      table.join("player2"),
    ]);
    await gm.setRollVisibility("gm");
    await button(await gm.openSheet(DOC), "Deal damage").click();
    const hazard = await posted(gm, () => button(dialog(gm), "Deal damage").click());
    await defender.sync();
    await expect(card(defender, hazard)).toHaveCount(0);
    expect(await defender.notifications()).toEqual([]);

    await give(attacker, VERA, "Pistol");
    await attacker.setRollVisibility("blind");
    for (const dice of [
      [1, 1],
      [9, 9],
    ]) {
      const id = await shoot(attacker, DOC, dice);
      await expect(card(attacker, id).locator(".mbez-card button")).toHaveText([SPEND]);
      await expect(card(defender, id).locator(".mbez-card button")).toHaveText(["Defend"]);
      await expectHidden(attacker, id);
      await expectHidden(defender, id);
    }
  },
);

test("with NPC numbers hidden, a card shows a player no defence, Toughness or damage value", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await give(player, VERA, "Pistol");
  const shot = await shoot(player);
  await button(await gm.openSheet(VERA), "Deal damage").click();
  const hazard = await posted(gm, () => button(dialog(gm), "Deal damage").click());
  await expect(card(player, hazard)).toContainText("Toughness");

  await gm.setSetting("hideNpcNumbers", true);
  for (const id of [shot, hazard]) {
    await expect(card(player, id)).not.toContainText(/Toughness|DN|result point/i);
    await expect(card(player, id).locator(".mbez-damage")).toContainText("knockdown");
    await expect(card(gm, id)).toContainText("Toughness");
  }
});

test("a visibility setting that cannot be read makes a roll private", { tag: "@versions" }, async ({ table }) => {
  const [roller, bystander] = await Promise.all([table.join("player1"), table.join("player2")]);
  await roller.page.evaluate(() => {
    const get = game.settings.get.bind(game.settings);
    game.settings.get = (scope, key) => (/^(roll|message)Mode$/.test(key) ? "from a later version" : get(scope, key));
  });
  const id = await roll(roller, VERA, "Stealth", [4, 5]);
  await expect(outcome(roller, id)).toHaveText(/^\s*12\s/);
  await expectHidden(bystander, id);
});
