import { expect, test } from "../support";

test("a dropped Pistol, a Life Point, a hit on a thug, and the GM's undo", { tag: "@versions" }, async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.dragFromCompendium("weapons", "Pistol", await gm.openSheet("Vera Quill"));
  await gm.closeWindows();

  // Prowess 10 and Stealth 2 against DN 16 need a bonus of +4: the odds table's second column.
  const sheet = await player.openSheet("Vera Quill");
  await sheet.getByRole("button", { name: /^Stealth/ }).click();
  await player.lastWindow.getByLabel("DN", { exact: true }).fill("16");
  await expect(player.lastWindow.locator(".mbez-odds td")).toHaveText(["27.8%", "90.2%"]);
  await player.scriptDice(10, 4, 3);
  await player.page.keyboard.press("Enter");
  await expect(player.lastCard.locator(".mbez-outcome")).toHaveText(/18\s+Solid success\s+2 result points/);

  // The GM's client rolls the added dice: 17 + 6 + 5 is 28, a bonus of +11.
  await gm.scriptDice(6, 5);
  await player.lastCard.getByRole("button", { name: "Spend a Life Point" }).click();
  for (const seat of [player, gm]) {
    await expect(seat.lastCard.locator(".mbez-outcome")).toHaveText(/23\s+Good success\s+7 result points/);
    expect(await seat.read("Vera Quill", "system.lifePoints.value")).toBe(3);
  }

  // 10 + 3 + 2 against DN 9 + 1 for range is 5 result points; 17 + 5 − 10 − 2 is 10 on the damage chart.
  await player.target("Thug 1");
  await sheet.getByRole("button", { name: "Pistol", exact: true }).first().click();
  await expect(player.lastWindow.locator(".mbez-odds")).toContainText("Hit Thug 1");
  await player.scriptDice(7, 6);
  await player.lastWindow.getByRole("button", { name: "Attack" }).click();
  await expect(player.lastCard.locator(".mbez-damage")).toHaveText("2 wounds, K, knockdown");
  await player.lastCard.getByRole("button", { name: "Apply" }).click();
  for (const seat of [player, gm]) {
    await expect.poll(async () => (await seat.read("Thug 1", "statuses")).sort()).toEqual(["k", "knockdown", "wound2"]);
    expect(await seat.read("Thug 1", "system.wounds.value")).toBe(2);
    expect(await seat.read("Thug 1", "system.condition.k")).toBe(true);
  }
  expect(await player.read("Thug 1", "isOwner")).toBe(false);

  await gm.lastCard.getByRole("button", { name: "Undo" }).click();
  for (const seat of [player, gm]) {
    await expect.poll(() => seat.read("Thug 1", "statuses")).toEqual([]);
    expect(await seat.read("Thug 1", "system.wounds.value")).toBe(0);
    await expect(seat.lastCard.getByRole("button", { name: "Apply" })).toBeVisible();
  }
});
