import { expectNotice, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

const TOO_LONG = "can be 250 characters at most";

test("a name that is too long stays in its box, to be shortened", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.openSheet(VERA);
  await sheet.locator("[data-action=toggleMode]").click();
  const input = sheet.locator("input[name=name]");
  await input.fill("V".repeat(300));
  await input.press("Tab");
  await expectNotice(player, TOO_LONG);
  await player.update(VERA, { "system.attributes.wits": 11 });
  await expect(sheet.locator("[name='system.attributes.wits']")).toHaveValue("11");
  await expect(input).toHaveValue("V".repeat(300));
  await input.fill("Vee");
  await input.press("Tab");
  await expect.poll(() => player.read(VERA, "name")).toBe("Vee");
});

test("a number past its limit is refused on a sheet, and the stored one stays", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await gm.openSheet(VERA);
  await sheet.locator("[data-action=toggleMode]").click();
  const brawn = sheet.locator("[name='system.attributes.brawn']");
  await brawn.fill("1000");
  await brawn.press("Tab");
  await expectNotice(gm, "past the limit of 999");
  await expect(brawn).toHaveValue("8");
  await gm.closeWindows();

  await gm.page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .createEmbeddedDocuments("Item", [{ name: "Nails", type: "gear" }])
        .then(() => {}),
    VERA,
  );
  const quantity = (await gm.openSheet(VERA, "Nails")).locator("[name='system.quantity']");
  await quantity.fill("5000");
  await quantity.press("Tab");
  await expect(quantity).toHaveAttribute("value", "5000");
  await quantity.fill("-1000000001");
  await quantity.press("Tab");
  await expectNotice(gm, "past the limit of 1,000,000,000");
  await expect(quantity).toHaveValue("5000");
  expect(await gm.read(VERA, "_source.system.attributes.brawn")).toBe(8);
});
