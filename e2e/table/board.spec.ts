import { expect, test } from "../support";

test("a player moves their own token and targets others", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const metres = () =>
    gm.page.evaluate(() => {
      const centres = ["Vera Quill", "Thug 1"].map((name) => canvas.scene.tokens.getName(name).getCenterPoint());
      return canvas.grid.measurePath(centres).distance;
    });
  const targets = () => player.page.evaluate(() => [...game.user.targets].map((token) => token.name));
  expect(await metres()).toBe(18);

  const box = (await player.token("Vera Quill").boundingBox())!;
  await player.token("Vera Quill").hover();
  await player.page.mouse.down();
  await player.page.mouse.move(box.x + box.width * 3.5, box.y + box.height / 2);
  await expect(player.page.locator(".ruler")).toHaveText("6 m");
  await player.page.mouse.up();
  await expect.poll(metres).toBe(12);

  await player.token("Thug 2").hover();
  await player.page.keyboard.press("t");
  expect(await targets()).toEqual(["Thug 2"]);
  await player.target("Thug 1", "Thug 3");
  expect(await targets()).toEqual(["Thug 1", "Thug 3"]);

  await player.token("Vera Quill").dblclick();
  await expect(player.lastWindow.locator(".window-title")).toContainText("Vera Quill");
});

test("the GM hands out a weapon, places a token and starts a fight", { tag: "@versions" }, async ({ table }) => {
  const gm = await table.join("gm");
  await gm.dragFromCompendium("weapons", "Dagger", await gm.openSheet("Vera Quill"));
  await expect.poll(() => gm.read("Vera Quill", "items.size")).toBe(1);
  await gm.closeWindows();

  const actors = await gm.openTab("actors");
  await actors.getByRole("button", { name: "Thug" }).dragTo(gm.page.locator(".map"));
  await expect(gm.page.locator(".map .token")).toHaveCount(6);

  await gm.addToCombat("Vera Quill", "Thug 1");
  const tracker = await gm.openTab("combat");
  await expect(tracker.locator("li.combatant")).toHaveCount(2);
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await expect(tracker.locator(".encounter-title")).toHaveText("Round 1");

  await gm.toggleStatus("Thug 2", "dead");
  await expect.poll(() => gm.read("Thug 2", "statuses")).toContain("dead");
  expect(await gm.read("Thug 3", "statuses")).toEqual([]);
});

test("the table is accessible in both themes", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.select("Vera Quill");
  for (const theme of ["dark", "light"] as const) {
    await gm.setTheme(theme);
    await gm.expectAccessible(gm.page.locator("#interface"));
  }
});
