import { expect, test } from "../support";

test.use({ scene: null });

test("a player who comes first is told why the table is bare, and the GM's arrival fills it", async ({ table }) => {
  const player = await table.join("player1");
  await expect(player.page.locator("#board")).toContainText("has not set a scene yet");

  const page = await table.newPage();
  await page.goto(table.url);
  await expect(page.getByText("This is not Foundry VTT")).toBeVisible();
  await page.getByRole("link", { name: "Gamemaster" }).click();
  await expect(player.page.locator(".map .token")).toHaveCount(5);
  expect(await player.page.evaluate(() => game.user.character.name)).toBe("Vera Quill");
});
