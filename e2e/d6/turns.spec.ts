import { expect, test } from "../support";
import { expectStatuses, IONE, roll, ROOK } from "./steps";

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

test("a step of the tracker by mistake is undone by the opposite step", async ({ table }) => {
  const [gm, ione] = [await table.join("gm"), await table.join("player2")];
  const step = (name: string) => gm.page.evaluate((method) => game.combat[method]().then(Boolean), name);
  await gm.addToCombat(ROOK, IONE);
  await gm.scriptDice(5, 5, 5, 2, 2, 2, 2);
  await step("startCombat");
  await gm.page.waitForFunction(() => game.combat.flags[game.system.id]?.rolledRound === 1);
  await gm.toggleStatus(ROOK, "d6Setback");
  await expect.poll(() => gm.read(ROOK, "system.condition.setback")).not.toBeNull();
  await step("nextTurn");
  await expectStatuses(gm, ROOK);

  // Stymied comes after his turn, so it waits for his next one however the tracker is stepped.
  await gm.toggleStatus(ROOK, "d6Stymied");
  await expect.poll(() => gm.read(ROOK, "system.condition.stymied")).not.toBeNull();
  await step("previousTurn");
  await expectStatuses(gm, ROOK, "d6Setback", "d6Stymied");
  await step("nextTurn");
  await expectStatuses(gm, ROOK, "d6Stymied");
  await step("previousTurn");
  await expectStatuses(gm, ROOK, "d6Setback", "d6Stymied");

  // Foundry lets any player move the marker. That ends nothing on another's character, and her own turn still ends.
  await gm.toggleStatus(IONE, "d6Untrained");
  await expect.poll(() => ione.read(IONE, "system.condition.untrained")).not.toBeNull();
  await ione.page.evaluate(async () => (await game.combat.nextTurn()).nextTurn().then(Boolean));
  await expectStatuses(gm, IONE);
  await expectStatuses(gm, ROOK, "d6Setback", "d6Stymied");
});

test("outside a combat, conditions end with an action or with the clock", async ({ table }) => {
  const [gm, rook] = [await table.join("gm"), await table.join("player1")];
  const afflict = async () => {
    const marks = { d6Stunned: "stunned", d6Setback: "setback", d6Break: "broken" };
    for (const [status, key] of Object.entries(marks)) {
      await gm.toggleStatus(ROOK, status);
      await expect.poll(() => rook.read(ROOK, `system.condition.${key}`)).toBeTruthy();
    }
  };
  await afflict();
  await gm.page.evaluate(() => game.time.advance(20));
  await expectStatuses(gm, ROOK);
  await afflict();
  await roll(rook, ROOK, "Strength", [3, 3]);
  await expectStatuses(gm, ROOK);
});

test("Previous Turn skips the defeated that Next Turn skipped", async ({ table }) => {
  const gm = await table.join("gm");
  const visited = await gm.page.evaluate(async () => {
    await game.settings.set("core", "combatTrackerConfig", { skipDefeated: true });
    const combat = await Combat.create({ active: true });
    const data = ["A", "B", "C"].map((name, index) => ({ name, initiative: -index, defeated: name === "B" }));
    await combat.createEmbeddedDocuments("Combatant", data);
    const names: string[] = [];
    for (const step of ["startCombat", "nextTurn", "previousTurn"]) names.push((await combat[step]()).combatant.name);
    return names;
  });
  expect(visited).toEqual(["A", "C", "A"]);
});
