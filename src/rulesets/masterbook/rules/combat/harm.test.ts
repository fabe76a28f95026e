import { expect, test } from "vitest";
import { takeHit } from "./harm";
import { canAct, canBeRevived, isDead, isUnconscious, UNHURT } from "./vitals";

const WELL = { ...UNHURT, wounds: 0, lifePoints: 4 };
const hit = (vitals, knockout, wounds = 0, time = 0) => takeHit(vitals, { knockout, wounds, knockdown: false }, time);

test.each([
  ["", ["", "K", "O", "KO", "K"]],
  ["K", ["K", "K", "KO", "KO", "KO"]],
  ["O", ["O", "KO", "O", "KO", "KO"]],
  ["KO", ["KO", "KO", "KO", "KO", "KO"]],
])("one who has %j and takes nothing, a K, an O, a KO or a K/O has %j", (held, expected) => {
  const after = ["", "K", "O", "KO", "K/O"].map((knockout) => hit(hit(WELL, held), knockout));
  expect(after.map(({ k, o }) => (k ? "K" : "") + (o ? "O" : ""))).toEqual(expected);
  expect(after.map(isUnconscious)).toEqual(expected.map((marks) => marks === "KO"));
});

test("wounds add up: five is unconscious, six dead", () => {
  const states = [2, 3, 4, 5].map((more) => hit(hit(WELL, "", 2), "", more));
  expect(states.map(({ wounds }) => wounds)).toEqual([4, 5, 6, 7]);
  expect(states.map(canAct)).toEqual([true, false, false, false]);
  expect(states.map(isUnconscious)).toEqual([false, true, false, false]);
  expect(states.map(isDead)).toEqual([false, false, true, true]);
});

test("six wounds can be revived in that round and the next, and seven never", () => {
  const dying = hit(WELL, "", 6, 100);
  expect([100, 110, 120].map((time) => canBeRevived(dying, time))).toEqual([true, true, false]);
  expect(canBeRevived(hit(dying, "K", 0, 120), 120)).toBe(false);
  expect(canBeRevived(hit(dying, "", 1, 100), 100)).toBe(false);
});

test("a new wound ends Resist Pain and allows first aid again, and a lone K does neither", () => {
  const patched = { ...hit(WELL, "", 3), painResisted: 2, treated: true };
  expect(hit(patched, "", 1)).toMatchObject({ painResisted: 0, treated: false });
  expect(hit(patched, "K")).toMatchObject({ painResisted: 2, treated: true });
});
