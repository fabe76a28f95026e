import { button, card, dialog, DOC, expectVitals, give, outcome, posted } from "../masterbook/steps";
import { press, roll, SPEND, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

const WITHOUT_CANVAS = {
  "the canvas disabled": (gm: Seat) => gm.setSetting("core.noCanvas", true),
  "no scene": (gm: Seat) => gm.page.evaluate(() => game.scenes.active.delete().then(() => null)),
};

for (const [lack, arrange] of Object.entries(WITHOUT_CANVAS)) {
  test(`sheets, rolls, attacks and Life Points work with ${lack}`, async ({ table }) => {
    const gm = await table.join("gm");
    await arrange(gm);
    await gm.reload();
    expect(await gm.page.evaluate(() => canvas.ready)).toBe(false);
    await expect(await gm.openSheet("Thug")).toContainText("Baseball Bat");
    await expect(await gm.openSheet(DOC, "Dagger")).toContainText("Damage value");
    await gm.closeWindows();

    const check = await roll(gm, VERA, "Stealth", [4, 5]);
    await gm.scriptDice(3, 3, 4, 5, 3, 3);
    await press(gm, check, SPEND);
    await expect(outcome(gm, check)).toHaveText(/^\s*16\s/);

    await button((await gm.openSheet(DOC)).locator(".mbez-attacks"), "Light Pistol").click();
    await dialog(gm).getByLabel("DN", { exact: true }).fill("9");
    await dialog(gm).getByLabel("Range").selectOption("long");
    const attack = await posted(gm, () => button(dialog(gm), "Attack").click());
    await expect(outcome(gm, attack)).toContainText("Short by 2 against DN 11");
    await press(gm, attack, SPEND);
    await expect(outcome(gm, attack)).toContainText("2 result points against DN 11");
    await expectVitals(gm, DOC, { lifePoints: 3 });
  });
}

/** Puts Thug 1 straight above Vera on a gridless scene, so that any distance can be had. */
async function standApart(gm: Seat, distance: number, units: string): Promise<void> {
  await gm.page.evaluate(
    async (apart) => {
      const { scene } = canvas;
      await scene.update({ grid: { type: 0, units: apart.units } });
      const { x, y } = scene.tokens.getName("Vera Quill");
      await scene.tokens.getName("Thug 1").update({ x, y, elevation: apart.distance });
    },
    { distance, units },
  );
}

const PISTOL_LIMITS = [
  [3, "Point-blank", "Short"],
  [10, "Short", "Medium"],
  [25, "Medium", "Long"],
  [50, "Long", "Extreme"],
  [150, "Extreme", null],
] as const;

test("one distance gives one band in metres, feet and yards, at each limit and just past it", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await give(gm, VERA, "Pistol");
  await gm.target("Thug 1");
  const pistol = button((await gm.openSheet(VERA)).locator(".mbez-attacks"), "Pistol");
  const fire = () => pistol.dispatchEvent("click", { shiftKey: true });
  const refusals = [];

  for (const [units, metres] of Object.entries({ Metres: 1, "ft.": 0.3048, YDS: 0.9144 })) {
    for (const [limit, within, beyond] of PISTOL_LIMITS) {
      await standApart(gm, limit / metres, units);
      await expect(card(gm, await posted(gm, fire))).toContainText(`${within} range, ${limit} m`);
      await standApart(gm, (limit + 0.02) / metres, units);
      if (beyond) await expect(card(gm, await posted(gm, fire))).toContainText(`${beyond} range, ${limit}.02 m`);
    }
    refusals.push("Out of range: Pistol reaches 150 m.");
    await fire();
    await expect.poll(() => gm.notifications()).toEqual(refusals);
  }

  await standApart(gm, 4, "hexes");
  await fire();
  await expect(dialog(gm)).toContainText("The distance could not be measured, so pick the range.");
  await dialog(gm).getByLabel("Range").selectOption("long");
  const id = await posted(gm, () => button(dialog(gm), "Attack").click());
  await expect(card(gm, id)).toContainText("DN 11");
});
