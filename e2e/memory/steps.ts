/** What MasterBook's tests in memory do again and again. A card is known by its message's id. */
import { expect } from "vitest";
import type { Seat } from "./seat";

export const VERA = "Vera Quill";
export const DOC = "Doc Marlow";
export const SPEND = "Spend a Life Point";
export const UNHURT = { wounds: 0, k: false, o: false, knockdown: false };
export const SHOT = { wounds: 2, k: true, o: false, knockdown: true };

/** A selector for a card, or for a part of it. */
export function card(id: string, part = ""): string {
  return `.chat-log > [data-message-id="${id}"] ${part}`;
}

/** The text of what a selector finds, to be awaited with a matcher. */
export function expectText(seat: Seat, selector: string) {
  return expect.poll(() => seat.text(selector).trim(), { message: selector });
}

export function expectCount(seat: Seat, selector: string, count: number): Promise<void> {
  return expect.poll(() => seat.all(selector).length, { message: selector }).toBe(count);
}

export function expectNotice(seat: Seat, text: string): Promise<void> {
  return expect.poll(async () => (await seat.notifications()).join("\n")).toContain(text);
}

async function post(seat: Seat, call: string, name: string, what: string, dice: number[]): Promise<string> {
  await seat.sync();
  await seat.scriptDice(...dice);
  const id = await seat.page.evaluate(
    async ([method, uuid, key]) =>
      (await game.system.api.masterbook[method](await fromUuid(uuid), key, { skipDialog: true })).id,
    [call, await seat.actorUuid(name), what],
  );
  await seat.find(card(id));
  return id;
}

/** Rolls a skill or an attribute, by its key, with these dice. */
export function roll(seat: Seat, name: string, key: string, dice: number[]): Promise<string> {
  return post(seat, "roll", name, key, dice);
}

export function attack(seat: Seat, name: string, weapon: string, dice: number[]): Promise<string> {
  return post(seat, "attack", name, weapon, dice);
}

/** Vera, who must have been given a Pistol, shoots a thug at 18 m. The usual dice leave him `SHOT`. */
export async function shoot(seat: Seat, target = "Thug 1", dice = [7, 6]): Promise<string> {
  await seat.target(target);
  return attack(seat, VERA, "Pistol", dice);
}

/** Waits until each seat has these values for the actor. */
export async function expectVitals(seats: Seat | Seat[], name: string, expected: object): Promise<void> {
  for (const seat of [seats].flat()) {
    const read = async () => {
      const { condition, wounds, lifePoints } = await seat.read(name, "_source.system");
      return { ...condition, wounds: wounds.value, lifePoints: lifePoints.value };
    };
    await expect.poll(read, { message: `the vitals of ${name}` }).toMatchObject(expected);
  }
}
