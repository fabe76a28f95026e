import { expect, test } from "../support";
import { button, card, dialog, DOC, posted, VERA } from "./steps";

test("a request starts from the skill, tells tokens from actors, and does not wait for the deleted", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.update(DOC, { "system.attributes.prowess": 13, "system.attributes.brawn": 13 });
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Thug 1").update({ name: "Thug" }).then(Boolean));
  await button(await gm.openTab("actors"), "GM screen").click();
  const screen = gm.page.locator(".mbez-screen");

  await button(screen, "Opposed roll").click();
  const [acting, resisting] = [dialog(gm).locator("[name='skill.0']"), dialog(gm).locator("[name='skill.1']")];
  await acting.selectOption("con");
  await expect(resisting).toHaveValue("willpower");
  await resisting.selectOption("streetwise");
  await acting.selectOption("stealth");
  await expect(resisting).toHaveValue("streetwise");
  const names = await dialog(gm).locator("[name='actor.0'] option").allTextContents();
  expect(new Set(names).size).toBe(names.length);
  await button(dialog(gm), "Close Window").click();
  await expect(dialog(gm)).toHaveCount(0);

  await button(screen, "Request rolls").click();
  const [skill, dn] = [dialog(gm).locator("[name=skill]"), dialog(gm).getByLabel("DN", { exact: true })];
  await expect(dn).toHaveValue("8");
  await skill.selectOption("swimming");
  await expect(dn).toHaveValue("3");
  await skill.selectOption("running");
  await expect(dn).toHaveValue("");
  const id = await posted(gm, () => button(dialog(gm), "Post the request").click());

  // Running's DN is half the running rate.
  const rates = await Promise.all([VERA, DOC].map((name) => gm.read(name, "system.movement.run")));
  expect(rates[0]).not.toBe(rates[1]);
  const row = (name: string) => card(gm, id).getByRole("group", { name });
  await gm.scriptDice(5, 4);
  await button(row(VERA), "Roll").click();
  await button(dialog(gm), "Roll").click();
  await expect(row(VERA)).toContainText(`against DN ${Math.ceil(rates[0] / 2)}`);
  await expect(card(gm, id)).toContainText("Each at their own DN Waiting for 1 of 2");

  await gm.page.evaluate((name) => game.actors.getName(name).delete().then(Boolean), DOC);
  await expect(row(DOC)).toContainText("no longer exist");
  await expect(card(gm, id)).not.toContainText("Waiting");

  await button(screen, "Request rolls").click();
  await dn.fill("14");
  await skill.selectOption("swimming");
  await expect(dn).toHaveValue("14");
});
