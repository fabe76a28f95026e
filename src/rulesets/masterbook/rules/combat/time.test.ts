import { expect, test } from "vitest";
import { takeHit } from "./harm";
import { elapse, endFight } from "./time";
import { UNHURT } from "./vitals";

const WELL = { ...UNHURT, wounds: 0, lifePoints: 4 };
const at = (vitals, time, fought = 0) => elapse(vitals, { time, fought });
const hit = (vitals, knockout, time, knockdown = false) =>
  takeHit(at(vitals, time), { knockout, wounds: 0, knockdown }, time);
const marks = (vitals, ...times) =>
  times.map((time) => at(vitals, time)).map(({ k, o }) => (k ? "K" : "") + (o ? "O" : ""));

test("a lone O, a knockdown and an active defence end with the round", () => {
  const struck = { ...hit(WELL, "O", 100, true), defenceSkill: "dodge", defenceBonus: 4, defenceSince: 100 };
  expect(at(struck, 109)).toEqual(struck);
  expect(at(struck, 110)).toEqual(WELL);
});

test("a knockout ends after a minute and leaves the K, which ends after thirty", () => {
  expect(marks(hit(WELL, "KO", 0), 10, 59, 60, 1799, 1800)).toEqual(["KO", "KO", "K", "K", ""]);
});

test("the minute runs from the half that completes the knockout", () => {
  expect(marks(hit(hit(WELL, "K", 0), "O", 500), 559, 560)).toEqual(["KO", "K"]);
  expect(marks(hit(hit(WELL, "O", 0), "K", 9), 68, 69)).toEqual(["KO", "K"]);
});

test("a half that has healed completes nothing", () => {
  expect(marks(hit(hit(WELL, "O", 0), "K", 10), 10)).toEqual(["K"]);
  expect(marks(hit(hit(WELL, "K", 0), "O", 1800), 1800)).toEqual(["O"]);
});

test("a duplicate K or O restarts nothing", () => {
  expect(marks(hit(hit(WELL, "K", 0), "K", 1000), 1800)).toEqual([""]);
  expect(marks(hit(hit(WELL, "KO", 0), "O", 30), 60)).toEqual(["K"]);
});

test("a K does not heal in the middle of a knockout", () => {
  expect(marks(hit(hit(WELL, "K", 0), "O", 1790), 1849)).toEqual(["KO"]);
});

test("rounds of fighting are no rest", () => {
  const before = hit(WELL, "K", 0);
  expect(at(before, 1850, 100).k).toBe(true);
  expect(marks(endFight(before, { time: 1850, fought: 100 }), 1899, 1900)).toEqual(["K", ""]);
  const during = hit(WELL, "K", 40);
  expect(marks(endFight(during, { time: 100, fought: 100 }), 1899, 1900)).toEqual(["K", ""]);
});

test("Resist Pain ends with the fight, and wounds never end by the clock alone", () => {
  const hurt = { ...WELL, wounds: 3, painResisted: 2 };
  expect(endFight(hurt, { time: 50, fought: 50 })).toMatchObject({ wounds: 3, painResisted: 0 });
  expect(at(hurt, 1e9).wounds).toBe(3);
});

test("with the clock turned back nothing ends, and nothing outlasts its usual time from then", () => {
  const back = at(hit(WELL, "KO", 1e6, true), -500);
  expect(back).toMatchObject({ k: true, o: true, knockdown: true });
  expect(at(back, -490).knockdown).toBe(false);
  expect(marks(back, -441, -440, 1299, 1300)).toEqual(["KO", "K", "K", ""]);
});

test("Resist Pain lasts through any fight, and thirty minutes outside one", () => {
  const gritting = at({ ...WELL, wounds: 3, painResisted: 2 }, 100);
  const resisted = (time, fought) => at(gritting, time, fought).painResisted;
  expect([resisted(1899, 0), resisted(1900, 0), resisted(5100, 5000)]).toEqual([2, 0, 2]);
});
