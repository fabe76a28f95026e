import type { Locator } from "@playwright/test";
import { button, card, DOC, expectVitals, press, roll, SHOT, SPEND, UNHURT, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";

/** Opens the sheet in Edit mode, and types over one field after another at a person's pace. */
async function edit(seat: Seat, name: string, values: Record<string, string>): Promise<Locator> {
  const sheet = await seat.openSheet(name);
  await button(sheet, "Edit").first().click();
  for (const [path, text] of Object.entries(values)) {
    await sheet.locator(`[name="system.${path}"]`).click();
    await seat.page.keyboard.press("ControlOrMeta+A");
    await seat.page.keyboard.type(text, { delay: 60 });
    await seat.page.keyboard.press("Tab");
  }
  return sheet;
}

async function typeNotes(seat: Seat, name: string, text: string): Promise<void> {
  const sheet = await seat.openSheet(name);
  await button(sheet, "Notes").click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await seat.page.keyboard.type(text, { delay: 60 });
  await button(sheet, "Close Window").click();
}

test("with 150 ms of lag each, a GM and two players drag, edit, fight and heal at once, and nothing is lost", async ({
  table,
}) => {
  test.slow();
  const seats = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const [gm, vera, doc] = seats;
  for (const seat of seats) await seat.delayReplies(150);
  const play = async (sheet: Promise<Locator>) => {
    await button(await sheet, "Play").click();
    await button(await sheet, "Close Window").click();
  };

  const equip = async () => {
    for (const name of [VERA, "Thug 3"]) {
      const sheet = await gm.openSheet(name);
      await gm.dragFromCompendium("weapons", "Pistol", sheet);
      await expect(sheet).toContainText("Pistol");
      if (name === VERA) await sheet.locator(".wounds [aria-pressed]").first().click();
      await gm.closeWindows();
    }
  };
  await Promise.all([
    equip(),
    play(edit(vera, VERA, { concept: "Smuggler of rare books", "attributes.insight": "11", "attributes.wits": "12" })),
    play(edit(doc, DOC, { concept: "Ship's surgeon, struck off", "attributes.wits": "9" })),
  ]);
  await expectVitals([vera, doc], VERA, { wounds: 1 });

  // Vera's shot is the usual one. The thug's 8 + 5 against DN 10 makes the same damage of 10, and Doc's 12 beats DN 9.
  const act = async (seat: Seat, name: string, target: string, label: string, dice: number[]) => {
    await seat.target(target);
    return roll(seat, name, label, dice);
  };
  const [atThug, atDoc, aid] = await Promise.all([
    act(vera, VERA, "Thug 1", "Pistol", [7, 6]),
    act(gm, "Thug 3", DOC, "Pistol", [9, 7]),
    act(doc, DOC, VERA, "First Aid", [4, 5]),
  ]);

  await gm.scriptDice(1, 2);
  const answer = async () => {
    await press(vera, aid, "Apply");
    await press(vera, atThug, SPEND);
    await expect(card(vera, atThug)).toContainText("3 wounds");
    await press(vera, atThug, "Apply");
  };
  await Promise.all([
    answer(),
    typeNotes(doc, DOC, "Owed-for-the-stitches"),
    press(gm, atDoc, "Apply").then(() => typeNotes(gm, VERA, "Watched-by-the-harbour-police")),
  ]);

  const expectWorld = async (seat: Seat) => {
    await expectVitals(seat, VERA, { ...UNHURT, lifePoints: 3 });
    await expectVitals(seat, DOC, { ...SHOT, lifePoints: 4 });
    await expectVitals(seat, "Thug 1", { ...SHOT, wounds: 3 });
    await expect
      .poll(() => seat.read(VERA, "_source"))
      .toMatchObject({
        items: [{ name: "Pistol" }],
        system: {
          concept: "Smuggler of rare books",
          attributes: { prowess: 10, brawn: 8, insight: 11, wits: 12 },
          notes: expect.stringContaining("Watched-by-the-harbour-police"),
        },
      });
    await expect
      .poll(() => seat.read(DOC, "_source.system"))
      .toMatchObject({
        concept: "Ship's surgeon, struck off",
        attributes: { prowess: 8, brawn: 8, insight: 10, wits: 9 },
        notes: expect.stringContaining("Owed-for-the-stitches"),
      });
  };
  for (const seat of seats) await expectWorld(seat);
  await doc.reload();
  await expectWorld(doc);
});
