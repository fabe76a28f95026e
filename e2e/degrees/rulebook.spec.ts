import { expect, test } from "../support";
import { answer, button, card, dialog, end, MARA, outcome, playEverything, posted, press, roll } from "./steps";

test.use({ scene: "degrees" });
test.slow();

test("the GM picks the rules, and a player sees only those", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const sheet = await player.openSheet(MARA);
  const rulebook = gm.page.locator("#mbez-degrees-rulebook");
  const pick = async (preset: string, change = async () => {}) => {
    await button(await gm.openSheet(MARA), "Pick the rules").click();
    await rulebook.getByRole("button", { name: new RegExp(`^${preset}`) }).click();
    await expect(rulebook.locator("[data-preset][aria-pressed=true]")).toContainText(preset);
    await change();
    await button(rulebook, "Play by these rules").click();
    await expect(rulebook).toHaveCount(0);
    await gm.closeWindows();
  };

  const width = async () => (await sheet.boundingBox()).width;
  await expect.poll(width).toBe(820);

  await pick("Simple", async () => {
    await rulebook.getByLabel(/^\s*Adrenaline/).check();
    await expect(rulebook.locator(".mbez-call")).toContainText("Stays off without: Fatigue and Confusion");
    await rulebook.getByLabel("Dice in the pool").fill("31");
    await button(rulebook, "Play by these rules").click();
    await expect(rulebook.getByRole("alert")).toHaveText("“Dice in the pool” takes a number from 1 to 30.");
    await rulebook.getByLabel("Dice in the pool").fill("2");
    await rulebook.getByLabel("Sides of the die").fill("");
  });
  await expect(sheet.locator(".mbez-rail")).toHaveCount(0);
  await expect.poll(width).toBe(520);
  await expect(sheet.locator("[data-action=roll], [data-action=task], [data-action=set]")).toHaveText(["Roll 2d10"]);
  await button(sheet, "Roll 2d10").click();
  await expect(dialog(player).locator("input, select")).toHaveCount(1);
  await player.scriptDice(3, 7);
  await expect(outcome(player, await posted(player, () => answer(player)))).toHaveText(/6\s+Capable\s+Result 7/);
  await expect(player.lastCard.locator(".mbez-card button")).toHaveCount(0);

  await pick("Diceless");
  await button(sheet, "Attempt something").click();
  const leap = await posted(player, () => answer(player, { "What is attempted": "Leap for the ferry" }));
  await expect(card(player, leap)).toContainText(/Leap for the ferry\s+Waiting for the GM/);
  await press(gm, leap, "Name the degree");
  await answer(gm, { Degree: "Blunder (−40)" });
  await expect(outcome(player, leap)).toHaveText(/−40\s+Blunder/);

  await pick("Adventure", async () => {
    await button(rulebook, "Tables").click();
    await rulebook.getByLabel("Skills 2", { exact: true }).fill("Brawling <i>& Co.");
    await rulebook.getByLabel("Skills 11").fill(" STEALTH");
    await button(rulebook, "More rows").first().click();
    await expect(rulebook.getByRole("alert")).toContainText("has STEALTH twice");
    await rulebook.getByLabel("Skills 11").fill("Sailing");
    await rulebook.getByLabel("Rank 4").fill("16");
  });
  await expect(sheet.getByRole("button", { name: "Brawling <i>& Co." })).toContainText("3");
  await expect(sheet.getByRole("button", { name: "Sailing" })).toBeVisible();
  await expect(sheet.getByRole("button", { name: "Agility" })).toContainText("d16");

  await gm.setSetting("rulesets", { masterbook: true, degrees: false });
  await expect(button(await gm.openTab("actors"), "End a scene or more")).toHaveCount(0);
  await expect((await gm.openTab("compendium")).locator("[data-pack$=degrees-characters]")).toHaveCount(0);
  expect(await gm.page.evaluate(() => game.settings.menus.has(`${game.system.id}.degreesRules`))).toBe(false);
  await gm.page.evaluate(() => void Actor.implementation.createDialog());
  await expect(gm.lastWindow.locator("option[value=character]")).toHaveCount(1);
  await expect(gm.lastWindow.locator("option[value=degreesCharacter]")).toHaveCount(0);
  await player.reload();
  await expect(await player.openSheet(MARA)).toContainText("Sailing");
  await expect(outcome(player, leap)).toContainText("Blunder");
});

test("every window and card is accessible in both themes", async ({ table }) => {
  const gm = await table.join("gm");
  await playEverything(gm);
  await gm.update(MARA, { "system.adrenaline": 1, "system.pools": [{ id: "ache", kind: "pain", dice: 1, die: 2 }] });
  const rolled = await roll(gm, MARA, "Combat", [1, 1, 1, 1, 6]);
  await gm.expectAccessible(card(gm, rolled));
  for (const name of ["Adjust", "Make a pool", "Attachment"]) {
    await press(gm, rolled, name);
    await expect(dialog(gm).locator("[type=submit]")).toBeVisible();
    await expect(dialog(gm).locator("[data-problem]")).toBeEmpty();
    await gm.expectAccessible(dialog(gm));
    await gm.closeWindows();
  }
  await gm.expectAccessible(card(gm, await end(gm, "The scene")));

  const inBothThemes = async (window) => {
    await window.waitFor();
    for (const theme of ["light", "dark"] as const) {
      await gm.setTheme(theme);
      await gm.expectAccessible(window);
    }
  };
  const sheet = await gm.openSheet(MARA);
  await inBothThemes(sheet);
  await sheet.getByRole("button", { name: /^Combat/ }).click();
  await inBothThemes(dialog(gm));
  await answer(gm);
  await sheet.locator("[data-action=toggleMode]").click();
  await button(sheet, "Add: Background").waitFor();
  await gm.expectAccessible(sheet);
  await button(sheet, "Add: Background").click();
  await gm.expectAccessible(dialog(gm));
  await answer(gm);
  await button(sheet, "Pick the rules").click();
  const rulebook = gm.page.locator("#mbez-degrees-rulebook");
  await inBothThemes(rulebook);
  await button(rulebook, "Tables").click();
  await gm.expectAccessible(rulebook);
});
