import { expect, test } from "../support";
import { button, card, dialog, fill, roll, rollable, STUDENT, submit, TESS } from "./steps";

test.use({ scene: "plus" });

test("the GM changes what we supplied, and a macro is told of a bad argument", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const skills = [
    { id: "guard", name: "Guard", kind: "career", dice: 6 },
    { id: "judo", name: "Judo", kind: "benefit", career: "guard", nature: "martialArt" },
  ];
  await gm.update(TESS, { "system.skills": skills });
  const sheet = await player.openSheet(TESS);
  await expect(sheet).toContainText("Martial arts (+1)");
  await gm.setSetting("plusBonusDice", false);
  await gm.setSetting("plusLeastPool", 3);
  await gm.setSetting("plusMartialBenefit", 2);
  await expect(sheet).toContainText("Martial arts (+2)");

  await rollable(sheet, "Guard").click();
  await expect(dialog(player).getByRole("status")).toContainText("Rolling 4d6.");
  await dialog(player).getByLabel("Bonus dice").check();
  await expect(dialog(player).getByRole("status")).toContainText("Rolling 6d6.");
  await fill(player, { dice: -9 });
  await expect(dialog(player).getByRole("status")).toContainText("Rolling 1d6+1d3.");
  await player.closeWindows();
  await expect(card(player, await roll(player, TESS, "Guard", [1, 2, 3, 4])).locator(".mbez-die")).toHaveCount(4);

  const call = (name: string, options: object) =>
    player.page.evaluate(
      ([who, how]) =>
        game.system.api.plus.roll(game.actors.getName(who), "guard ", how).then((made) => made && made.type, String),
      [name, options] as const,
    );
  expect(await call(TESS, { target: 12, skipDialog: true })).toBe("plusRoll");
  expect(await call(TESS, { target: "12" })).toContain("options.target must be a whole number");
  expect(await call(STUDENT, { skipDialog: true })).toBeNull();

  await button(await player.openSheet(TESS), "Edit").click();
  await button(sheet, "Delete Guard").click();
  await expect(dialog(player)).toContainText("Guard, Judo");
  await player.expectAccessible(dialog(player));
  await submit(player);
  await expect.poll(() => gm.read(TESS, "system.skills")).toEqual([]);
});
