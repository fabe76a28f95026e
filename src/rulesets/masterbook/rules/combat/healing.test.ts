import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { revise } from "../../../../core/rules/history";
import { woundPenalty } from "../dice/penalties";
import { VITALS_RULES } from "./events";
import { afterChange } from "./harm";
import { giveFirstAid, healingRoll, healNaturally, owedHealing, treatmentDn } from "./healing";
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
  const rolls = (fast) => [1, 2, 3, 4, 5, 6].map((wounds) => healingRoll(wounds, fast));
  const due = (vitals, time) => owedHealing(vitals, false, time)?.count ?? 0;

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
    expect([0, 4 * DAY - 1, 4 * DAY, 8 * DAY].map((time) => due(hurt, time))).toEqual([0, 0, 1, 2]);
  });

  test("uses up its wait and Medicine's help, whether or not it heals", () => {
    const hurt = patient({ wounds: 3, healingSince: 0, healingHelp: 2 });
    const after = (wounds) => healNaturally(hurt, { seconds: 3 * DAY, wounds }, 7 * DAY);
    expect(after(0)).toMatchObject({ wounds: 3, healingSince: 3 * DAY, healingHelp: 0 });
    expect(due(after(1), 7 * DAY)).toBe(4);
  });
});

describe("healing rolls that are owed", () => {
  const hit = (wounds) => ({ type: "hit", result: { knockout: "", wounds, knockdown: false } });
  const AID = { type: "firstAid", success: true, again: true };
  const start = (wounds) => ({ state: patient({ wounds, healingSince: 0 }), history: [], time: 0, dns: [] });

  /** As the writer does it; a null event is the clock's upkeep. */
  function record(world, event, time = world.time) {
    const key = `${world.history.length} ${JSON.stringify(world.state)} ${world.dns.length} ${time}`;
    return { ...world, ...revise(VITALS_RULES, world, [{ key, event }], { time, fought: 0 }), time };
  }

  /** Makes every roll that is owed, as one event. The nth roll ever made succeeds if `luck[n]`. */
  function rollAll(world, luck, fast = false) {
    const dns = [...world.dns];
    const all = { type: "naturalHealing", seconds: 0, wounds: 0 };
    for (let vitals = world.state, owed; (owed = owedHealing(vitals, fast, world.time));) {
      const one = { seconds: owed.next.seconds, wounds: Number(luck[dns.push(owed.next.dn) - 1] ?? false) };
      vitals = healNaturally(vitals, one, world.time);
      all.seconds += one.seconds;
      all.wounds += one.wounds;
    }
    return all.seconds ? { ...record(world, all), dns } : world;
  }

  test("a week at three wounds gives five rolls if the first heals", () => {
    expect(rollAll(record(start(3), null, 7 * DAY), [true]).dns).toEqual([14, 12, 12, 12, 12]);
  });

  test("keep their DNs after a new wound, cannot heal it, and leave its own wait whole", () => {
    const hurt = record(start(2), hit(2), 5.5 * DAY);
    const rolled = rollAll(hurt, [true, true, true, true, true]);
    expect([rolled.dns, rolled.state.wounds]).toEqual([[12, 10], 2]);
    const later = (days) => rollAll(record(rolled, null, days * DAY), []).dns.slice(2);
    expect([later(6.4), later(6.5)]).toEqual([[], [12]]);
  });

  test("survive first aid, a hand edit and a revival", () => {
    const mortal = record(start(5), null, 2 * DAY);
    const edited = { ...mortal, state: afterChange(mortal.state, { ...mortal.state, wounds: 4 }, mortal.time) };
    const dead = record(mortal, hit(1));
    const owed = [record(mortal, AID), edited, dead, record(dead, AID)].map((world) => rollAll(world, []).dns);
    expect(owed).toEqual([[18, 18], [18, 18], [], [18, 18]]);
  });

  test("are not earned by wounds that first aid has removed", () => {
    const world = record(record(record(start(2), null, 2 * DAY), AID), hit(3));
    expect(rollAll(world, [true, true]).state.wounds).toBe(3);
  });

  test("are kept by a history from before rests were stored", () => {
    const { rests: _rests, ...old } = start(1).state;
    const history = [
      { kind: "start", state: old },
      { kind: "event", key: "old", event: hit(1), at: { time: 0, fought: 0 } },
    ];
    const world = record({ ...start(2), history }, hit(1), DAY);
    expect([world.history[1].key, rollAll(world, []).dns]).toEqual(["old", [12]]);
  });

  const RUNS = { seed: 11, numRuns: 300 };
  const luck = fc.array(fc.boolean(), { maxLength: 12 });
  const hours = fc.integer({ min: 0, max: 120 }).map((count) => count * 3600);

  test("do not depend on how the clock got there", () => {
    const stops = fc.array(fc.integer({ min: -200, max: 400 }), { maxLength: 8 });
    const same = (wounds, path, end, dice, fast) => {
      const wandered = path.reduce((world, hour) => record(world, null, hour * 3600), start(wounds));
      const [long, short] = [wandered, start(wounds)].map((world) => rollAll(record(world, null, end), dice, fast));
      expect([long.dns, long.state]).toEqual([short.dns, short.state]);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 5 }), stops, hours, luck, fc.boolean(), same), RUNS);
  });

  test("are the same whether they are made when due or put off, whatever happens in between", () => {
    const story = fc.array(fc.tuple(hours, fc.constantFrom(null, hit(1), hit(2), AID), fc.boolean()), { maxLength: 8 });
    const same = (wounds, steps, dice, fast) => {
      let [prompt, late] = [start(wounds), start(wounds)];
      for (const [wait, event, rollsNow] of steps) {
        const time = prompt.time + wait;
        prompt = rollAll(record(prompt, null, time), dice, fast);
        late = record(late, null, time);
        if (rollsNow) late = rollAll(late, dice, fast);
        // Putting rolls off can kill, and first aid on a last wound makes them needless.
        const skips = event === AID ? prompt.state.wounds < 2 : late.state.wounds + (event?.result.wounds ?? 0) > 5;
        if (!skips) [prompt, late] = [record(prompt, event), record(late, event)];
      }
      [prompt, late] = [prompt, late].map((world) => rollAll(world, dice, fast));
      expect([late.dns, late.state.wounds]).toEqual([prompt.dns, prompt.state.wounds]);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 5 }), story, luck, fc.boolean(), same), RUNS);
  });
});
