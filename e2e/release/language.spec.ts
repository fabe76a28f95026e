import { expect, test } from "../support";
import { watchForRawKeys } from "../support/raw-keys";

test.use({ scene: null });

test("no sheet or settings window of any game shows a language key", async ({ table }) => {
  const gm = await table.join("gm", { beforeLoad: watchForRawKeys });
  await gm.setSetting("rulesets", { masterbook: true, d6: true, degrees: true, plus: true });

  for (const kind of ["Actor", "Item"]) {
    for (const type of await gm.page.evaluate((name) => Object.keys(game.system.documentTypes[name]), kind)) {
      await gm.page.evaluate(
        async ([name, data]) => {
          const { sheet } = await CONFIG[name].documentClass.create(data);
          await sheet.render({ force: true });
          // The other of the play and edit modes.
          await sheet.options.actions.toggleMode?.call(sheet);
          await sheet.close();
        },
        [kind, { name: "Sample", type }] as const,
      );
    }
  }

  await (await gm.openTab("settings")).getByRole("button", { name: "Game Settings" }).click();
  await expect(gm.lastWindow).toContainText("Knockdown");
  for (const key of await gm.page.evaluate(() => [...game.settings.menus.keys()])) {
    await gm.closeWindows();
    // A menu that asks a question resolves only once it is answered.
    await gm.page.evaluate((menu) => void new (game.settings.menus.get(menu).type)().render({ force: true }), key);
    await expect(gm.lastWindow).toBeVisible();
  }
  expect(table.takeProblems()).toEqual([]);

  await gm.page.evaluate(() => void ui.notifications.info(game.i18n.localize("MBEZ.No.Such")));
  await expect.poll(() => table.takeProblems().join()).toContain("MBEZ.No.Such is showing");
});
