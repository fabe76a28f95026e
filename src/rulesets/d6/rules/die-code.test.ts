import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDieCode, formatModifier, MAX_CODE, parseDieCode } from "./die-code";

describe("parseDieCode", () => {
  it.each([
    "3D+2",
    "3d+2",
    "3d6 + 2",
    " 3 D + 2 ",
    "+3D+2",
    "3D6+2",
    "３Ｄ＋２",
    "3D\u00a0+\u00a02",
    "\ufeff3D+2\r\n",
    "3D\u200b+2",
    "4D-1",
    "4D−1",
    "4D – 1",
    "2D+5",
  ])("reads %j as 11 pips", (text) => expect(parseDieCode(text)).toBe(11));

  it.each([
    ["3D", 9],
    ["3d6", 9],
    ["0", 0],
    ["-0D", 0],
    ["+2", 2],
    ["-1", -1],
    ["−1D", -3],
    ["-1D-1", -4],
    ["50D", 150],
  ])("reads %j as %i", (text, pips) => expect(parseDieCode(text)).toBe(pips));

  it.each([
    ["", /not a die code/],
    ["three dice", /not a die code/],
    ["3D+", /not a die code/],
    ["3.5D", /not a die code/],
    ["1 2D", /not a die code/],
    ["3D+1D", /not a die code/],
    ["3D+2".repeat(100_000), /not a die code/],
    ["3", /dice or pips/],
    ["3d8", /not 6/],
    ["3D2", /not 6/],
    ["50D+1", /limit of 50D/],
    ["9".repeat(40) + "D", /limit of 50D/],
  ])("explains bad code %#", (text, message) => expect(() => parseDieCode(text)).toThrow(message));

  it("refuses what is not text", () => expect(() => parseDieCode(3 as never)).toThrow(/must be text/));
});

describe("writing codes", () => {
  it.each([
    [11, "3D+2", "+3D+2"],
    [9, "3D", "+3D"],
    [2, "0D+2", "+2"],
    [0, "0D", "+0D"],
    [-2, "0D-2", "−2"],
    [-5, "-1D-2", "−1D−2"],
  ])("writes %i as %s, or as the modifier %s", (pips, code, modifier) =>
    expect([formatDieCode(pips), formatModifier(pips)]).toEqual([code, modifier]),
  );

  it("refuses a fraction", () => expect(() => formatDieCode(1.5)).toThrow(/whole number/));

  it("reads back whatever it writes", () => {
    const readsBack = fc.property(fc.integer({ min: -MAX_CODE, max: MAX_CODE }), (pips) => {
      expect([formatDieCode(pips), formatModifier(pips)].map(parseDieCode)).toEqual([pips, pips]);
    });
    fc.assert(readsBack, { seed: 6 });
  });
});
