import { describe, expect, it } from "vitest";
import { formatDieCode, parseDieCode } from "./die-code";
import { autofireModifier, hitsAmong, SHOTS_A_ROUND, TRIPOD_PENALTIES } from "./fire";

const plus = (code: string, pips: number) => formatDieCode(parseDieCode(code) + pips);

describe("autofire", () => {
  it("turns 6D damage into 4D+1 with 10 shots over 5 m", () => {
    expect(formatDieCode(autofireModifier({ shots: 10, arc: 0 }))).toBe("3D+1");
    expect(plus("6D", autofireModifier({ shots: 10, arc: 5 }))).toBe("4D+1");
  });

  it("gives skill 5D 7D to hit and 8D damage with 15 shots over 3 m", () => {
    const modifier = autofireModifier({ shots: 15, arc: 3 });
    expect([plus("5D", modifier), plus("6D", modifier)]).toEqual(["7D", "8D"]);
  });

  it("counts a started metre, and takes 1D for each reaction", () => {
    expect(autofireModifier({ shots: 5, arc: 2.1 })).toBe(-4);
    expect(autofireModifier({ shots: 15, arc: 3, reactions: 2 })).toBe(0);
  });

  it.each([
    [{ shots: 4, arc: 1 }, /5 to 15/],
    [{ shots: 16, arc: 1 }, /5 to 15/],
    [{ shots: 7.5, arc: 1 }, /whole number/],
    [{ shots: 5, arc: -1 }, /arc/],
    [{ shots: 5, arc: NaN }, /arc/],
    [{ shots: 5, arc: 1, reactions: -1 }, /Reactions/],
  ])("refuses %j", (burst, message) => expect(() => autofireModifier(burst)).toThrow(message));

  it("gives too few shots to the best hits", () => {
    expect(hitsAmong([3, -1, 0, 9, 3, 3, 3, 3], 5)).toEqual([true, false, false, true, true, true, true, false]);
    expect(hitsAmong([-1, 0], 5)).toEqual([false, true]);
  });

  it.each([
    ["light", "-1D", "0"],
    ["medium", "-2D", "-2D"],
    ["heavy", "-3D", "-3D"],
  ] as const)("off a %s tripod is %s to hit and %s damage", (tripod, hit, damage) =>
    expect(TRIPOD_PENALTIES[tripod]).toEqual({ hit: parseDieCode(hit), damage: parseDieCode(damage) }),
  );
});

it("allows one aimed shot a round, or four", () => expect(SHOTS_A_ROUND).toEqual({ single: 1, semi: 4, auto: 4 }));
