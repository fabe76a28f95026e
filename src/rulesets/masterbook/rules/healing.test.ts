import { describe, expect, test } from "vitest";
import { VITALS_RULES } from "./events";
import { giveFirstAid, healingRollsDue, healNaturally, nextHealingRoll, treatmentDn } from "./healing";
import { woundPenalty } from "./penalties";
import { isDead, isUnconscious, UNHURT } from "./vitals";

const DAY = 86_400;
const patient = (changes) => ({ ...UNHURT, wounds: 0, lifePoints: 4, ...changes });
const apply = (vitals, event) => VITALS_RULES.apply(vitals, event, { time: 0, fought: 0 });

describe("first aid", () => {
  test("has the chart's DN for each number of wounds", () => {
    const dns = [0, 1, 2, 3, 4, 5, 6].map((wounds) =>
      treatmentDn("firstAid", patient({ wounds, k: true, o: true }), 0),
    );
    expect(dns).toEqual([8, 9, 11, 12, 14, 18, 22]);
  });

  test("removes one wound and a knockout, but not a lone K", () => {
    expect(giveFirstAid(patient({ wounds: 2, k: true, o: true }), 0)).toMatchObject({ wounds: 1, k: false, o: false });
    expect(giveFirstAid(patient({ wounds: 2, k: true }), 0)).toMatchObject({ wounds: 1, k: true });
    expect(treatmentDn("firstAid", patient({ k: true }), 0)).toBeNull();
  });

  test("revives a deadly wound in that round or the next, and nobody with more", () => {
    const dying = patient({ wounds: 6, deadlySince: 100 });
    expect([100, 110, 120].map((time) => isDead(giveFirstAid(dying, time)))).toEqual([false, false, true]);
    expect(treatmentDn("firstAid", patient({ wounds: 7, deadlySince: 100 }), 100)).toBeNull();
  });

  test("works once until the patient is hurt again, unless the GM allows more", () => {
    const aid = { type: "firstAid", success: true, again: false };
    const treated = apply(patient({ wounds: 3 }), aid);
    expect(apply(treated, aid).wounds).toBe(2);
    expect(apply(treated, { ...aid, again: true }).wounds).toBe(1);
    const hurt = apply(treated, { type: "hit", result: { knockout: "", wounds: 1, knockdown: false } });
    expect(apply(hurt, aid).wounds).toBe(2);
  });

  test("changes nothing when it fails", () => {
    const before = patient({ wounds: 3 });
    expect(apply(before, { type: "firstAid", success: false, again: false })).toEqual(before);
  });
});

test("Medicine's help and Resist Pain have the skill charts' DNs", () => {
  const dns = (treatment) => [0, 1, 2, 3, 4, 5, 6].map((wounds) => treatmentDn(treatment, patient({ wounds }), 0));
  expect(dns("medicine")).toEqual([null, 10, 12, 13, 15, 17, null]);
  expect(dns("resistPain")).toEqual([null, 9, 11, 15, 20, 26, null]);
});

test("Resist Pain lowers the severity, and wakes the mortally wounded, until the fight ends", () => {
  const resisting = apply(patient({ wounds: 5 }), { type: "resistPain", wounds: 2 });
  expect([isUnconscious(resisting), woundPenalty(resisting, "prowess")]).toEqual([false, 4]);
  expect(isUnconscious(apply(resisting, { type: "fightEnded" }))).toBe(true);
});

describe("natural healing", () => {
  const rolls = (fast) => [1, 2, 3, 4, 5, 6].map((wounds) => nextHealingRoll(patient({ wounds }), fast));

  test("has the chart's rates and DNs", () => {
    expect(rolls(false).map((roll) => roll && [roll.seconds / DAY, roll.dn])).toEqual([
      [1, 10],
      [1, 12],
      [3, 14],
      [3, 16],
      [1, 18],
      null,
    ]);
  });

  test("is never slower with Accelerated Healing", () => {
    expect(rolls(true).map((roll) => roll && roll.seconds / DAY)).toEqual([1, 1, 1, 3, 1, null]);
  });

  test("comes due on the day, and not when the clock is turned back", () => {
    const hurt = patient({ wounds: 3, healingSince: DAY });
    expect([0, 4 * DAY - 1, 4 * DAY, 8 * DAY].map((time) => healingRollsDue(hurt, false, time))).toEqual([0, 0, 1, 2]);
  });

  test("uses up its wait and Medicine's help, whether or not it heals", () => {
    const hurt = patient({ wounds: 3, healingSince: 0, healingHelp: 2 });
    const after = (wounds) => healNaturally(hurt, { seconds: 3 * DAY, wounds }, 7 * DAY);
    expect(after(0)).toMatchObject({ wounds: 3, healingSince: 3 * DAY, healingHelp: 0 });
    expect(healingRollsDue(after(1), false, 7 * DAY)).toBe(4);
  });
});
