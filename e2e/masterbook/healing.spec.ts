import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../support";
import { button, card, dialog, DOC, expectNotice, expectVitals, posted, press, roll, SPEND, VERA } from "./steps";

const DAY = 86_400;

const advance = (gm: Seat, seconds: number) => gm.page.evaluate((time) => game.time.advance(time), seconds);
const wound = (seat: Seat, name: string, wounds: number) => seat.update(name, { "system.wounds.value": wounds });
const attempts = (seat: Seat, id: string) => card(seat, id).locator(".mbez-attempt");
const note = (seat: Seat, id: string) => card(seat, id).locator(".mbez-note");
const failures = (count: number) => Array.from({ length: count }, () => [1, 2]).flat();

async function expectBlocked(scope: Locator, name: string, reason: RegExp): Promise<void> {
  await expect(button(scope, name)).toHaveAttribute("data-tooltip-text", reason);
  await expect(button(scope, name)).toBeDisabled();
}

test("healing rolls that are owed follow the patient, whatever the clock, the chat or a new wound does", async ({
  table,
}) => {
  const [gm, vera] = [await table.join("gm"), await table.join("player1")];
  await wound(gm, VERA, 3);
  const sheet = await vera.openSheet(VERA);
  await expect(sheet.locator(".mbez-wounds")).not.toContainText(/heal/i);

  for (let day = 0; day < 7; day++) await advance(gm, DAY);
  await expect(sheet.locator(".mbez-owed")).toHaveText("Healing rolls are due. The next is against DN 14.");
  await vera.expectAccessible(sheet);
  await expect(gm.cards).toHaveCount(2);
  const first = await gm.page.evaluate(() => game.messages.contents[0].id);
  // Brawn 8 and +8 meets DN 14 on the third day. Two wounds then roll daily.
  await gm.scriptDice(10, 9, ...failures(4));
  await press(gm, first, "Roll all that are due");
  await expect(attempts(gm, first)).toHaveText([/Day 3.*DN 14\s+Healed/, /Day 4/, /Day 5/, /Day 6/, /Day 7.*DN 12/]);
  await expect(sheet.locator(".mbez-owed")).toHaveCount(0);

  await posted(gm, () => advance(gm, 2.5 * DAY));
  await wound(gm, VERA, 4);
  await gm.page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
  await gm.leave();
  await vera.page.waitForFunction(() => !game.users.activeGM);

  await vera.scriptDice(1, 2, 9, 9);
  const failed = await posted(vera, () => button(sheet, "Roll to heal").dblclick());
  await expect(attempts(vera, failed)).toHaveText([/Day 1.*DN 12\s+No change/]);
  await expect(button(card(vera, failed), SPEND)).toBeEnabled();
  const healed = await posted(vera, () => button(sheet, "Roll all").click());
  await expect(attempts(vera, healed)).toHaveText([/DN 12\s+Healed/]);
  await expectVitals(vera, VERA, { wounds: 3, lifePoints: 4 });
  await expect(sheet.locator(".mbez-owed")).toHaveCount(0);
  await expect(button(card(vera, healed), SPEND)).toHaveCount(0);
  await expectBlocked(card(vera, failed), SPEND, /rolled again since/);
});

test("every patient is offered their roll, and Medicine helps one roll only", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.page.evaluate(async () => {
    const system = { wounds: { value: 1 } };
    await Actor.createDocuments(Array.from({ length: 51 }, (_, n) => ({ name: `Extra ${n}`, type: "npc", system })));
  });
  await wound(gm, VERA, 2);
  await advance(gm, 3 * DAY);
  await expect(gm.cards.getByRole("group")).toHaveCount(52);

  const id = await gm.page.evaluate(() => game.messages.contents[0].id);
  const row = card(gm, id).getByRole("group", { name: VERA });
  await gm.scriptDice(5, 4);
  await button(row, "Roll").click();
  await expect(attempts(gm, id)).toHaveCount(1);
  await gm.target(VERA);
  await gm.update(VERA, { "system.condition.treated": true });
  await roll(gm, DOC, "Medicine", [8, 7]);
  await expect.poll(() => gm.read(VERA, "system.condition.healingHelp")).toBe(2);
  await gm.scriptDice(5, 4, 5, 4);
  await button(row, "Roll").click();
  await expect(attempts(gm, id)).toHaveCount(2);
  await button(row, "Roll").click();
  await expect(attempts(gm, id)).toHaveText([/Day 1: 8 /, /Day 2: 10 /, /Day 3: 8 /]);
});

test("a treatment waits for consent, says what it did, and goes by the patient as they are now", async ({ table }) => {
  const [gm, vera, doc] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const aid = (dice: number[]) => roll(doc, DOC, "First Aid", dice);

  await test.step("with no target, it says to pick one", async () => {
    await (await doc.openSheet(DOC)).locator("[data-key=firstAid]").click();
    await expect(dialog(doc)).toContainText("target their token first");
    await doc.closeWindows();
  });

  await wound(gm, VERA, 2);
  await doc.sync();
  await doc.target(VERA);
  const failed = await aid([1, 2]);
  const good = await aid([5, 4]);

  await test.step("another player's character waits, and no Life Point is taken for nothing", async () => {
    await expectNotice(vera, `${DOC} is treating ${VERA}`);
    await expect(note(doc, good)).toContainText("waits for the patient's player or the GM");
    await expect(card(doc, good).getByRole("button")).toHaveCount(0);
    await expect(button(card(doc, failed), SPEND)).toBeEnabled();
    await press(vera, good, "Apply");
    await expectVitals(doc, VERA, { wounds: 1 });
    await expect(note(doc, good)).toHaveText(`Removes a wound from ${VERA}.`);
    await expectBlocked(card(doc, failed), SPEND, /has had first aid/);
  });

  await test.step("a second roll cannot be kept for the next wound, nor for a worse one", async () => {
    const second = await aid([5, 4]);
    await expect(button(card(vera, good), "Undo")).toBeVisible();
    await wound(gm, VERA, 2);
    await expectBlocked(card(vera, second), "Apply", /second first aid/);
    await advance(gm, 3600);
    await expect(button(card(vera, good), "Undo")).toHaveCount(0);
    await expectBlocked(card(doc, failed), SPEND, /A minute or more/);
    await wound(gm, VERA, 6);
    for (const seat of [vera, gm]) await expectBlocked(card(seat, second), "Apply", /does not meet their DN/);
    await expectVitals(gm, DOC, { lifePoints: 4 });
  });

  await test.step("a fallen healer cannot finish, and the DN rises with the wounds", async () => {
    await wound(gm, VERA, 1);
    await doc.sync();
    const id = await aid([5, 4]);
    await wound(gm, VERA, 3);
    await wound(gm, DOC, 5);
    await expectBlocked(card(vera, id), "Apply", /Doc Marlow is unconscious/);
    await wound(gm, DOC, 0);
    await press(vera, id, "Apply");
    await expect(card(vera, id)).toContainText("0 result points against DN 12");
    await expectVitals(gm, VERA, { wounds: 2 });
  });

  await test.step("on an NPC it lands by itself, and of two cards only one removes the wound", async () => {
    await wound(gm, "Thug 1", 3);
    await doc.sync();
    await doc.target("Thug 1");
    const turned = await aid([1, 2]);
    await gm.scriptDice(9, 8);
    await press(doc, turned, SPEND);
    await expectVitals(gm, "Thug 1", { wounds: 2 });
    await press(gm, turned, "Refund");
    await expectVitals(doc, "Thug 1", { wounds: 3 });
    const other = await aid([5, 4]);
    await expectVitals(gm, "Thug 1", { wounds: 2 });
    await press(gm, turned, "Adjust");
    await dialog(gm).getByLabel("DN", { exact: true }).fill("1");
    await gm.page.keyboard.press("Enter");
    await expect(note(doc, turned)).toHaveText("Removes a wound from Thug 1.");
    await expect(note(doc, other)).toHaveText("Nothing changes.");
    await expectVitals(gm, "Thug 1", { wounds: 2 });
  });

  await test.step("a Life Point cannot buy more of a Resist Pain that a new wound has ended", async () => {
    await vera.sync();
    const id = await roll(vera, VERA, "Resist Pain", [7, 7]);
    await expect(note(vera, id)).toContainText("counts as 1 less wounded");
    await expect(button(card(vera, id), SPEND)).toBeEnabled();
    await wound(gm, VERA, 3);
    await expectBlocked(card(vera, id), SPEND, /Too much has changed/);
    await press(vera, id, "Undo");
    await expectBlocked(card(vera, id), "Apply", /Too much has changed/);
  });
});
