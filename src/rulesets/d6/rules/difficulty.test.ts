import { expect, it } from "vitest";
import { firstAidDifficulty, RANGE_DIFFICULTIES, rangeBand } from "./difficulty";

it("keeps a distance on a limit in that band", () => {
  const limits = { pointBlank: 3, short: 10, medium: 30, long: 120 };
  const bands = [0, 3, 3.01, 10, 10.01, 30, 30.01, 120, 120.01].map((metres) => rangeBand(metres, limits));
  expect(bands.map((band) => band && RANGE_DIFFICULTIES[band])).toEqual([3, 3, 8, 8, 13, 13, 18, 18, null]);
});

it("makes first aid harder with each wound level", () => {
  expect([0, 1, 2, 3, 4, 5].map(firstAidDifficulty)).toEqual([null, 8, 8, 13, 18, null]);
});
