import { join } from "node:path";
import { ROOT } from "../../tools/project";
import { dialog, expectVitals, give, press, roll, SHOT, shoot, VERA } from "../masterbook/steps";
import { test } from "../support";

test("the sheet, the attack dialog and a card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await player.page.setViewportSize({ width: 1720, height: 940 });
  await player.setTheme("light");
  await give(gm, VERA, "Pistol");
  await roll(player, VERA, "Stealth", [10, 4, 3]);
  await press(player, await shoot(player), "Apply");
  await expectVitals(player, "Thug 1", SHOT);

  await player.target("Thug 2");
  await (await player.openSheet(VERA)).locator("[data-action=attack]", { hasText: "Pistol" }).click();
  await dialog(player).locator(".mbez-odds").waitFor();
  await player.page.evaluate(() => {
    const [sheet, question] = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    sheet.setPosition({ left: 12, top: 64 });
    question.setPosition({ left: 890, top: 500 });
  });
  await player.page.mouse.move(0, 0);
  await player.page.screenshot({ path: join(ROOT, "docs/images/table.png") });
});
