/** What MasterBook's browser tests do again and again. A card is known by its message's id. */
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support";

export const VERA = "Vera Quill";
export const DOC = "Doc Marlow";
export const SPEND = "Spend a Life Point";

export function card(seat: Seat, id: string): Locator {
  return seat.page.locator(`.chat-log > [data-message-id="${id}"]`);
}

export function button(scope: Locator, name: string): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function press(seat: Seat, id: string, name: string): Promise<void> {
  return button(card(seat, id), name).click();
}

export function outcome(seat: Seat, id: string): Locator {
  return card(seat, id).locator(".mbez-outcome");
}

/** The open dialog, once there is one. */
export function dialog(seat: Seat): Locator {
  return seat.page.locator(".mbez-dialog");
}

/** Gives an actor a compendium item, without the drag. */
export async function give(seat: Seat, name: string, item: string, pack = "weapons"): Promise<void> {
  await seat.page.evaluate(
    async ([uuid, itemName, packName]) => {
      const items = await game.packs.get(`${game.system.id}.${packName}`).getDocuments();
      const data = items.find((each) => each.name === itemName).toObject();
      await (await fromUuid(uuid)).createEmbeddedDocuments("Item", [data]);
    },
    [await seat.actorUuid(name), item, pack],
  );
}

/** The id of the message that `action` has this seat post. */
export async function posted(seat: Seat, action: () => Promise<unknown>): Promise<string> {
  const newest = () => seat.page.evaluate(() => game.messages.contents.findLast((each) => each.isAuthor)?.id);
  const before = await newest();
  await action();
  await expect.poll(newest).not.toBe(before);
  const id = await newest();
  await card(seat, id).waitFor();
  return id;
}

/** Shift-clicks a skill, an attribute or a weapon on the sheet, with these dice. A skill is rolled against DN 8. */
export async function roll(seat: Seat, name: string, label: string, dice: number[]): Promise<string> {
  const sheet = await seat.openSheet(name);
  const rollable = sheet.locator("[data-action=roll], [data-action=attack]");
  const target = rollable.filter({ has: seat.page.getByText(label, { exact: true }) }).first();
  await seat.scriptDice(...dice);
  const id = await posted(seat, () => target.click({ modifiers: ["Shift"] }));
  await seat.closeWindows();
  return id;
}

/**
 * Vera, who must have been given a Pistol, shoots a thug at 18 m: 13 and the bonus against DN 10. With the usual dice
 * the damage is 17 + 5 − 10 − 2, which is two wounds, a K and a knockdown.
 */
export async function shoot(seat: Seat, target = "Thug 1", dice = [7, 6]): Promise<string> {
  await seat.target(target);
  return roll(seat, VERA, "Pistol", dice);
}

interface Vitals {
  wounds?: number;
  lifePoints?: number;
  k?: boolean;
  o?: boolean;
  knockdown?: boolean;
}

export const UNHURT: Vitals = { wounds: 0, k: false, o: false, knockdown: false };
export const SHOT: Vitals = { wounds: 2, k: true, o: false, knockdown: true };

/** Waits until each seat has these values for the actor. */
export async function expectVitals(seats: Seat | Seat[], name: string, expected: Vitals): Promise<void> {
  for (const seat of [seats].flat()) {
    const uuid = await seat.actorUuid(name);
    const read = () =>
      seat.page.evaluate(async (at) => {
        const { condition, wounds, lifePoints } = (await fromUuid(at)).system;
        return { ...condition, wounds: wounds.value, lifePoints: lifePoints.value };
      }, uuid);
    await expect.poll(read, `the vitals of ${name}`).toMatchObject({ ...expected });
  }
}

export async function expectNotice(seat: Seat, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await seat.notifications()).join("\n")).toMatch(text);
}
