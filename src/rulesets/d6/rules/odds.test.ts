import { describe, expect, it } from "vitest";
import { accuracyBonus } from "./chart";
import { chanceAgainst, chanceOf, chanceToWound } from "./odds";
import type { Luck, Pool } from "./pool";

const PLAIN: Luck = { up: "", stymied: false };
const pool = (pips: number, luck = PLAIN): Pool => ({ code: [{ label: "", value: pips }], adjustment: 0, ...luck });
const FACES = [1, 2, 3, 4, 5, 6];
const mean = (chance: (face: number) => number) => FACES.reduce((sum, face) => sum + chance(face), 0) / 6;

/** Walks every throw as the rules describe it, sharing nothing with the code under test. */
function enumerated(pips: number, { up, stymied }: Luck, difficulty: number, points: number): number {
  const dice = Math.floor(pips / 3);
  // `pending` holds, for each die still to roll, the face from which it rolls again.
  const finish = (needed: number, pending: number[]): number => {
    const [from, ...rest] = pending;
    if (needed <= 0 || from === undefined) return Number(needed <= 0);
    return mean((face) => finish(needed - face, face >= from ? pending : rest));
  };
  const read = ([wild = 0, ...others]: number[]): number => {
    const from = up === "fiveSix" ? 5 : 6;
    let sixes = Number(wild >= from) + Number(up === "bonusWild" && others[0] === 6);
    if (stymied) sixes = up === "bonusWild" ? Math.min(sixes, 1) : 0;
    const pending = [...Array(sixes).fill(from), ...Array(points).fill(stymied ? 7 : 6)];
    const needed = difficulty - (pips % 3) - others.reduce((a, b) => a + b, wild);
    if (wild !== 1 || (up === "ignoreOnes" && !stymied)) return finish(needed, pending);
    return mean((house) => finish(house >= 3 && house <= 5 ? needed + 1 + Math.max(0, ...others) : needed, pending));
  };
  const roll = (faces: number[]): number =>
    faces.length === dice ? read(faces) : mean((face) => roll([...faces, face]));
  return roll([]);
}

const LUCKS = (["", "ignoreOnes", "bonusWild", "fiveSix"] as const).flatMap((up) =>
  [false, true].map((stymied) => ({ up, stymied })),
);

describe("exact odds", () => {
  it.each(LUCKS)("match an enumeration for %j", (luck) => {
    for (const pips of [3, 7, 11, 12]) {
      for (const difficulty of [0, 1, 3, 8, 13, 19, 31]) {
        for (const points of [0, 1]) {
          expect(chanceOf(pool(pips, luck), difficulty, points)).toBeCloseTo(
            enumerated(pips, luck, difficulty, points),
            12,
          );
        }
      }
    }
  });

  it("are certain only when the roll is", () => {
    expect(chanceOf(pool(6, { up: "", stymied: true }), 13)).toBe(0);
    expect(chanceOf(pool(6, { up: "ignoreOnes", stymied: false }), 2)).toBe(1);
    expect(chanceOf(pool(60), 19)).toBeLessThan(1);
    expect(chanceOf(pool(3), 100)).toBeGreaterThan(0);
  });

  const exactly = (pips: number, total: number) =>
    enumerated(pips, PLAIN, total, 0) - enumerated(pips, PLAIN, total + 1, 0);
  const totals = Array.from({ length: 80 }, (_, total) => total);

  it("give a tie to the one who acts", () => {
    const expected = totals.reduce((sum, total) => sum + exactly(6, total) * enumerated(7, PLAIN, total, 0), 0);
    expect(chanceAgainst(pool(7), pool(6))).toBeCloseTo(expected, 8);
  });

  it("of a wound hold for a hit that cannot miss, one that cannot land, and a Character Point", () => {
    const attack = { pool: pool(7, { up: "", stymied: true }), damage: () => pool(10), resistance: pool(8) };
    const wounds = totals.reduce((sum, total) => sum + exactly(8, total) * enumerated(10, PLAIN, total + 4, 0), 0);
    expect(chanceToWound({ ...attack, difficulty: -5 })).toBeCloseTo(wounds, 8);
    expect(chanceToWound({ ...attack, difficulty: 14 })).toBe(0);
    expect(chanceToWound({ ...attack, difficulty: 19 }, 1)).toBeCloseTo(wounds / 6 ** 3, 8);
  });

  it("of a wound count the accuracy bonus", () => {
    const damage = (resultPoints: number) => pool(9 + accuracyBonus(resultPoints));
    const wounds = (total: number) => exactly(6, total) * chanceAgainst(damage(total - 8), pool(9), 4);
    const expected = totals.slice(8).reduce((sum, total) => sum + wounds(total), 0);
    expect(chanceToWound({ pool: pool(6), difficulty: 8, damage, resistance: pool(9) })).toBeCloseTo(expected, 8);
  });
});
