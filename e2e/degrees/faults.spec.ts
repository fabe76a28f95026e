import { expect, test } from "../support";
import {
  ANSELM,
  answer,
  button,
  card,
  dialog,
  expectNotice,
  expectSystem,
  MARA,
  outcome,
  posted,
  press,
  roll,
} from "./steps";

test.use({ scene: "degrees" });
test.slow();

test("a contest on the GM's card, and its margin as an Injury on a token that the player does not own", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const swing = await roll(gm, "Tollman 1", "Combat", [3, 2]);

  // Three d10 beat a 3 unless all show 3 or less.
  await press(player, swing, "Oppose");
  await answer(player, { Combat: true });
  await expect(dialog(player).getByRole("row", { name: "Win the contest" })).toContainText("97.3%");
  await player.scriptDice(9, 2, 4);
  const parry = await posted(player, () => answer(player));
  await expect(outcome(gm, parry)).toHaveText(/6\s+Capable\s+Mara Voss 9 over Tollman 1 3/);

  const injure = async (): Promise<void> => {
    await press(player, parry, "Make a pool");
    await answer(player, { Kind: "Injury", Where: "Sword arm" });
  };
  await player.target(ANSELM);
  await injure();
  await expectNotice(player, "Only the GM can do that to Brother Anselm");
  await player.target("Tollman 1");
  await injure();
  await expectSystem(player, "Tollman 1", { pools: [{ kind: "injury", dice: 2, die: 1, modifier: 1 }] });
  await expectSystem(gm, "Tollman 2", { pools: [] });
  await expectSystem(gm, "Tollman", { pools: [] });

  await press(gm, swing, "Adjust");
  await answer(gm, { Degree: "Passable (1)" });
  await expectSystem(player, "Tollman 1", { pools: [{ dice: 2, die: 2, modifier: 2 }] });
  await press(player, parry, "Undo");
  await expectSystem(gm, "Tollman 1", { pools: [] });
  await injure();
  await expectSystem(gm, "Tollman 1", { pools: [{ kind: "injury" }] });

  // The degree is the winner's to use, so a verdict that turns takes the Injury back.
  await press(gm, swing, "Adjust");
  await answer(gm, { Degree: "As rolled", "Combat: each die": "10" });
  await expect(outcome(player, swing)).toHaveText(/4\s+Moderate\s+Tollman 1 13 over Mara Voss 9/);
  await expectSystem(gm, "Tollman 1", { pools: [] });
  await expect(button(card(gm, swing), "Make a pool")).toBeVisible();
  await expect(button(card(gm, parry), "Make a pool")).toHaveCount(0);
  await expect(player.cards.getByRole("button", { name: "Make a pool" })).toHaveCount(0);
});

test("a rank is gained once from the GM's card, and unpaid dice show no result", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.update(MARA, { "system.ranks.agility": 6 });
  const botch = await roll(gm, MARA, "Combat", [1, 1, 1]);

  const gain = (seat) => button(card(seat, botch), "Gain a rank");
  await expect(gain(player)).toBeVisible();
  for (const seat of [gm, player]) await seat.delayReplies(500);
  const buttons = await Promise.all([gm, player].map((seat) => gain(seat).elementHandle()));
  await Promise.all(
    buttons.map((each) => each.evaluate((element: HTMLElement) => [1, 2, 3].forEach(() => element.click()))),
  );
  await expect(card(player, botch)).toContainText("Combat rises by one rank");
  await gm.delayReplies(0);
  await player.reload();
  await expect(card(player, botch)).toContainText("Combat rises by one rank");
  await expect(gain(player)).toHaveCount(0);
  await expectSystem(player, MARA, { ranks: { combat: 4 } });

  await gm.failNextWrite({ documentName: "Actor" });
  const unpaid = await roll(player, MARA, "Stealth", [1, 2, 3, 4, 16], { "Story dice": "2" });
  await expectNotice(player, "could not be saved");
  await expect(outcome(player, unpaid)).toHaveText("Waiting for its dice to be paid");
  await expectSystem(player, MARA, { story: 3 });
  await press(player, unpaid, "Pay the dice");
  await expect(outcome(player, unpaid)).toContainText("Skillful");
  await expectSystem(player, MARA, { story: 1 });
  await press(gm, unpaid, "Refund");
  await expectSystem(player, MARA, { story: 3 });
});

test("secret rolls, and the answers to them, keep their audience", { tag: "@versions" }, async ({ table }) => {
  const seats = { gm: await table.join("gm"), player: await table.join("player1"), other: await table.join("player2") };
  const { gm, player, other } = seats;
  const cards = {};
  for (const [mode, audience] of Object.entries({ gm: ["gm", "player"], self: ["player"], blind: ["gm"] })) {
    await player.setRollVisibility(mode as "gm");
    const id = (cards[mode] = await roll(player, MARA, "Combat", [10, 10, 10, 10], { "Story dice": "1" }));
    for (const [name, seat] of Object.entries(seats)) {
      if (audience.includes(name)) await expect(outcome(seat, id)).toContainText("Well Executed");
    }
    for (const [name, seat] of Object.entries(seats).filter(([each]) => !audience.includes(each))) {
      await seat.sync();
      await expect(card(seat, id).locator(".mbez-card *"), `${mode} roll for ${name}`).toHaveCount(0);
      expect(await card(seat, id).innerHTML()).not.toMatch(/Well Executed|Combat|d10/);
    }
  }
  await expectSystem(player, MARA, { story: 0 });

  await gm.select("Tollman 1");
  await press(gm, cards["blind"], "Oppose");
  await answer(gm, { Combat: true });
  await gm.scriptDice(2, 3);
  const reply = await posted(gm, () => answer(gm));
  await expect(outcome(gm, reply)).toContainText("Mara Voss 10 over Tollman 1 3");
  await expect(outcome(gm, cards["blind"])).toContainText("Capable");
  for (const seat of [player, other]) await expect(card(seat, reply)).not.toContainText("Mara");
});
