import { expect, test } from "../support";

test.use({ scene: null });

test("a window moves, resizes, comes to the front and closes", async ({ table }) => {
  const { page } = await table.join("gm");
  await page.evaluate(async () => {
    for (const title of ["Under", "Over"]) {
      const options = {
        window: { title, resizable: true },
        position: { left: 400, top: 200, width: 300, height: 200 },
      };
      await new foundry.applications.api.DialogV2({
        ...options,
        id: title,
        buttons: [{ action: "ok", label: "OK" }],
      }).render(true);
    }
  });
  const drag = async (x: number, y: number, dx: number, dy: number) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy);
    await page.mouse.up();
  };

  await drag(500, 215, 100, 50);
  await drag(795, 445, 40, 30);
  expect(await page.locator("#Over").boundingBox()).toEqual({ x: 500, y: 250, width: 340, height: 230 });

  await page.mouse.click(450, 215);
  expect(await page.evaluate(() => document.elementFromPoint(600, 300)?.closest(".application")?.id)).toBe("Under");
  await page.locator("#Under").getByRole("button", { name: "Close Window" }).click();
  await expect(page.locator(".application")).toHaveCount(1);
});

test("a template part must have one root, and keeps its focus by name", async ({ table }) => {
  const { page } = await table.join("gm");
  await page.route("**/one.hbs", (route) => route.fulfill({ body: `<p><input name="age" value="{{age}}"></p>` }));
  await page.route("**/two.hbs", (route) => route.fulfill({ body: "<p></p><p></p>" }));
  const outcome = await page.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const make = (template: string): any =>
      new (class extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template } };
      })();
    const app = await make("one.hbs").render({ force: true });
    const before = app.element.querySelector("input");
    before.focus();
    await app.render();
    const refusal = await make("two.hbs").render({ force: true }).catch(String);
    return { replaced: !before.isConnected, focused: document.activeElement?.getAttribute("name"), refusal };
  });
  expect(outcome).toEqual({ replaced: true, focused: "age", refusal: expect.stringContaining("single HTML element") });
});

test("a dialog cleans its content and types its fields", async ({ table }) => {
  const gm = await table.join("gm");
  const content = `<svg></svg><input name="a.count" type="number" value="3"><input name="blank" type="number">
    <input name="on" type="checkbox" checked><input name="off" type="checkbox" value="x">
    <select name="pick"><option>2</option></select><input name="skipped" disabled>`;
  const answer = gm.page.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);
  await expect(gm.lastWindow.getByRole("button", { name: "Confirm" })).toBeFocused();
  await expect(gm.lastWindow.locator("svg")).toHaveCount(0);
  await gm.page.keyboard.press("Enter");
  expect(await answer).toEqual({ "a.count": 3, blank: null, on: true, off: null, pick: "2" });
});

test("rich text hides secrets and follows links", async ({ table }) => {
  const gm = await table.join("gm");
  const text = await gm.page.evaluate(async () => {
    const entry = await CONFIG.JournalEntry.documentClass.create({ name: "Tide <b>tables</b>" });
    const source = `<p>See @UUID[${entry.uuid}].</p><section class="secret">Forged.</section>`;
    await ChatMessage.create({ content: `@UUID[${entry.uuid}]{the tides}` });
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source);
    return new DOMParser().parseFromString(enriched, "text/html").body.textContent;
  });
  expect(text).toBe("See Tide <b>tables</b>.");
  await gm.lastCard.getByText("the tides").click();
  await expect(gm.lastWindow.locator(".window-title")).toHaveText("Tide <b>tables</b>");
});

test("an API that the table lacks is a problem that names it", async ({ table }) => {
  const { page } = await table.join("gm");
  await expect(page.evaluate(() => foundry.applications.apps.ImagePopout)).rejects.toThrow("apps.ImagePopout");
  expect(table.takeProblems()).toEqual([expect.stringContaining("foundry.applications.apps.ImagePopout")]);
});
