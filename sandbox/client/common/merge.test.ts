import { afterEach, describe, expect, it, vi } from "vitest";
import { isNewerVersion } from "./helpers";
import { mergeObject } from "./merge";
import { ForcedDeletion } from "./operators";
import { problems, strict } from "./problems";
import { release } from "./release";

vi.spyOn(console, "error").mockImplementation(() => {});

afterEach(() => {
  release.generation = 13;
  problems.length = 0;
});

describe("mergeObject", () => {
  it("merges objects, expands paths and replaces arrays", () => {
    expect(mergeObject({ a: { b: 1 }, list: [1, 2] }, { "a.c": 2, list: [3] })).toEqual({
      a: { b: 1, c: 2 },
      list: [3],
    });
  });

  it("deletes only when asked to", () => {
    expect(mergeObject({ a: 1 }, { "-=a": null })).toEqual({ a: 1, "-=a": null });
    expect(mergeObject({ a: 1 }, { "-=a": null }, { performDeletions: true })).toEqual({});
    expect(problems).toEqual([]);
  });

  it("takes operators in v14, and reports the old key form", () => {
    release.generation = 14;
    expect(mergeObject({ a: 1 }, { a: new ForcedDeletion() }, { applyOperators: true })).toEqual({});
    expect(problems).toEqual([]);
    expect(mergeObject({ a: 1 }, { "-=a": null }, { applyOperators: true })).toEqual({});
    expect(problems).toMatchObject([{ kind: "deprecation" }]);
  });
});

it("compares versions part by part", () => {
  const older = ["13.9", "13.351", "14"].map((other) => isNewerVersion("13.351", other));
  expect(older).toEqual([true, false, false]);
});

it("throws by name for a member that a namespace lacks, unless it is optional", () => {
  const game: any = strict("game", {}, ["dice3d"]);
  expect(game.dice3d).toBeUndefined();
  expect(() => game.cards).toThrow("game.cards");
  expect(problems).toMatchObject([{ kind: "missing" }]);
});
