import type { Locator } from "@playwright/test";
import { button, dialog, expectVitals, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

/** The dialog is alone, in front, and has the keyboard. */
async function expectOneDialog(seat: Seat): Promise<void> {
  await dialog(seat).first().waitFor();
  await seat.sync();
  await expect(dialog(seat)).toHaveCount(1);
  await expect(dialog(seat).locator(":focus")).toHaveCount(1);
  await dialog(seat).locator("[type=submit]").click({ trial: true });
  await seat.page.keyboard.press("Escape");
  await expect(dialog(seat)).toHaveCount(0);
}

/** Presses at a place as the second half of a double click does. */
async function secondClick(on: Locator): Promise<void> {
  await on.hover();
  await on.page().mouse.down({ clickCount: 2 });
  await on.page().mouse.up({ clickCount: 2 });
}

test("a double click opens one dialog and rolls once, and counters count each click", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const sheet = await gm.openSheet(VERA);
  const stealth = sheet.getByRole("button", { name: /^Stealth/ });
  await gm.delayReplies(150);

  for (const delay of [0, 120]) {
    await sheet.locator("[data-action=dealDamage]").dblclick({ delay });
    await expectOneDialog(gm);
    await stealth.dblclick({ delay });
    await expectOneDialog(gm);
  }
  const slot = gm.page.locator("#hotbar [data-slot='1']");
  const dataTransfer = await gm.page.evaluateHandle(() => new DataTransfer());
  await stealth.dispatchEvent("dragstart", { dataTransfer });
  await slot.dispatchEvent("drop", { dataTransfer });
  await expect(slot).toHaveClass(/full/);
  await gm.closeWindows();
  await slot.dblclick();
  await expectOneDialog(gm);
  await gm.openSheet(VERA);

  // A later press brings back the dialog that it opened before.
  await stealth.click();
  await dialog(gm).waitFor();
  await stealth.press("Enter");
  await expectOneDialog(gm);

  // The first half was on another window, which has gone or now lies below.
  await stealth.click();
  await secondClick(dialog(gm).locator("[type=submit]"));
  await secondClick(dialog(gm).locator("[data-action=fill]").first());
  await expect(dialog(gm).locator("[data-action=fill]").first()).toHaveAttribute("aria-pressed", "false");
  await expectOneDialog(gm);

  await gm.scriptDice(4, 5, 4, 5, 4, 5, 4, 5);
  await stealth.dblclick({ modifiers: ["Shift"] });
  await expect(gm.cards).toHaveCount(1);
  await sheet.locator("[data-action=defend]").first().dblclick();
  await expect(gm.cards).toHaveCount(2);

  // A click on the last heart spends it, whether or not the one before shows yet.
  await gm.update(VERA, { "system.lifePoints.value": 3 });
  await expect(sheet.locator(".mbez-hearts [aria-pressed=true]")).toHaveCount(3);
  await gm.delayReplies(600);
  for (const pip of [3, 2, 1]) await sheet.locator(`[id$=life-${pip}]`).click();
  await gm.delayReplies(150);
  await expectVitals(gm, VERA, { lifePoints: 0 });
  await gm.closeWindows();

  await button(await gm.openTab("actors"), "GM screen").dblclick();
  const time = () => gm.page.evaluate(() => game.time.worldTime);
  const start = await time();
  await gm.page.locator(".mbez-screen [data-span='1']").click({ clickCount: 3 });
  await expect.poll(time).toBe(start + 180);
  await gm.closeWindows();

  await (await gm.openTab("actors")).getByRole("button", { name: /Paste/ }).dblclick();
  await gm.page.locator(".mbez-paste").first().waitFor();
  await gm.sync();
  await expect(gm.page.locator(".mbez-paste")).toHaveCount(1);
  await expect(gm.cards).toHaveCount(2);
});
