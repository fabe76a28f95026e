import { expect, type Seat, type Table, test } from "../support";
import { button, card, expectVitals, outcome, press, roll } from "./steps";

test.use({ scene: null });

const NORA = "Nora Vance";

const welcome = (seat: Seat) => seat.page.locator(".mbez-welcome");
const notes = (seat: Seat) => seat.page.locator(".journal-entry");

/** Test worlds start out as greeted, so that the card stays out of other tests. */
async function joinNewWorld(table: Table): Promise<Seat> {
  const gm = await table.join("gm");
  await gm.setSetting("masterbook-ez.welcomed", false);
  await gm.reload();
  await welcome(gm).waitFor();
  return gm;
}

test("from a new world to the starter adventure and the first attack in its fight", async ({ table }) => {
  const gm = await joinNewWorld(table);
  const player = await table.join("player1");
  await expect(player.cards).toHaveCount(0);
  await gm.expectAccessible(welcome(gm));
  await gm.page.screenshot({ path: "/tmp/welcome-0.png" }); // SHOT

  await button(welcome(gm), "Import the starter adventure").click();
  await expect(notes(gm)).toContainText("Trouble at Cinder Halt");
  await expect(notes(gm).locator(".content-link.broken")).toHaveCount(0);
  await expect(player.page.locator(".map .token")).toHaveCount(8);
  await gm.page.screenshot({ path: "/tmp/welcome-1.png" }); // SHOT
  await gm.closeWindows();

  await gm.openTab("combat");
  await gm.page.getByRole("button", { name: "Begin Combat" }).click();
  await expect
    .poll(() => player.page.evaluate(() => game.combat.turns.filter(({ initiative }) => initiative !== null).length))
    .toBe(8);
  await gm.page.screenshot({ path: "/tmp/welcome-2.png" }); // SHOT
  await gm.openTab("chat");

  // Prowess 9, Fire Combat 3 and a bonus of +2 against Dodge 9, +1 at 14 m, is 4 result points. 17 + 4 − 10 − 2 is 9.
  await player.target("Thug 1");
  const shot = await roll(player, NORA, "Pistol", [7, 6]);
  await expect(outcome(gm, shot)).toHaveText(/14\s+Hit/);
  await expect(card(gm, shot)).toContainText("14 m");
  await press(player, shot, "Apply");
  await expectVitals([gm, player], "Thug 1", { wounds: 2 });
  await expectVitals(gm, "Thug 2", { wounds: 0 });

  // A second press shows the adventure, and overwrites nothing.
  await button(welcome(gm), "Import the starter adventure").click();
  await expect(notes(gm)).toBeVisible();
  await expectVitals(gm, "Thug 1", { wounds: 2 });
});

test("a world is greeted once, by one tab, and only while it is new and plays MasterBook", async ({ table }) => {
  const gm = await table.join("gm");
  const greetings = () => gm.page.evaluate(() => game.messages.filter(({ type }) => type === "welcome").length);
  await gm.setSetting("masterbook-ez.welcomed", false);
  await gm.page.evaluate(async () => {
    await ChatMessage.create({ content: "A tip from Foundry", whisper: [game.user.id] });
  });

  const second = await table.join("gm2");
  await Promise.all([gm.reload(), second.reload()]);
  await expect.poll(greetings).toBe(1);
  await Promise.all([gm.reload(), second.reload()]);
  await welcome(second).waitFor();
  await button(welcome(second), "Open the manual").click();
  await expect(notes(second)).toContainText("Playing MasterBook EZ");
  expect(await greetings()).toBe(1);

  await gm.setSetting("masterbook-ez.rulesets", { masterbook: false, d6: true });
  await gm.reload();
  await expect(button(welcome(gm), "Take the tour")).toHaveAttribute("aria-disabled", "true");
});

test("the tours set out what they show and leave nothing, and the manual's links work", async ({ table }) => {
  const gm = await joinNewWorld(table);
  const step = gm.page.locator("aside.tour");
  const written = (await gm.writes()).length;
  const walk = async (titles: string[]) => {
    for (const title of titles) {
      await expect(step.locator("h3")).toHaveText(title);
      await expect(step).not.toContainText("MBEZ.");
      await expect(gm.page.locator(".tour-target")).toBeVisible();
      await gm.page.screenshot({ path: `/tmp/welcome-${title.slice(0, 5)}.png` }); // SHOT
      await step.locator("[data-action=next]").click();
    }
  };

  await button(welcome(gm), "Take the tour").click();
  await walk(["Play and edit", "Attributes", "Skills", "Attacks", "Wounds, K and O", "Life Points"]);
  await expect(gm.page.locator(".mbez-sheet")).toHaveCount(0);
  await gm.page.evaluate(() => game.tours.get("masterbook-ez.attack").start()); // TEMP
  await expect(gm.page.locator(".mbez-example .mbez-outcome")).toContainText("Hit");
  await gm.expectAccessible(gm.page.locator(".mbez-example"));
  await walk(["The outcome", "The dice", "Not good enough?", "A row for each target", "The target's answer"]);
  await expect(step.locator("h3")).toHaveText("Apply, and undo");
  await step.locator("[data-action=exit]").click();
  await expect(gm.page.locator(".mbez-example")).toHaveCount(0);
  expect(await gm.writes()).toHaveLength(written);

  await button(welcome(gm), "Open the manual").click();
  await expect(notes(gm).locator(".content-link").first()).toBeVisible();
  await expect(notes(gm).locator(".content-link.broken, code a, code button, img")).toHaveCount(0);
  await expect(notes(gm)).not.toContainText("@UUID[Compendium.masterbook-ez.manual");
  await gm.page.screenshot({ path: "/tmp/welcome-3.png" }); // SHOT
});
