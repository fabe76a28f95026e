import { expect, test } from "vitest";
import { CATALOGUE, pricesInUse } from "./catalogue";
import { FORMS, inForce, NEEDS, SWITCHES } from "./options";
import { spansInPlay } from "./pools";
import { PRESETS } from "./presets";

test("a new world plays the Simple preset", () => expect(inForce({})).toMatchObject(PRESETS.simple));

test.each(Object.entries(PRESETS))("the %s preset lacks nothing that it needs", (_, preset) => {
  expect(inForce(preset)).toMatchObject(preset);
});

test("a rule stays off without what it needs, however far back", () => {
  expect(inForce({ ...PRESETS.everything, scenes: false })).toMatchObject({
    acts: false,
    fatigue: false,
    adrenaline: false,
    fatality: false,
    fear: true,
    advanceEvery: "play",
  });
  expect(inForce({ ...PRESETS.everything, modifier: "specialty" }).nested).toBe(false);
  expect(inForce({ ...PRESETS.everything, pool: "level", die: "level" }).synergy).toBe(false);
  expect(inForce({ ...PRESETS.everything, dice: false })).toMatchObject({
    pool: "universal",
    pain: false,
    scenes: true,
  });
});

test("every rule comes after those that it needs", () => {
  for (const [index, key] of SWITCHES.entries()) {
    for (const need of NEEDS[key]) expect(SWITCHES.indexOf(need as any), `${key} needs ${need}`).toBeLessThan(index);
  }
});

test("the catalogue lists every rule once", () => {
  const keys = (form) =>
    CATALOGUE.filter((section) => section.form === form).flatMap(({ entries }) => entries.map(({ key }) => key));
  expect(keys(undefined).toSorted()).toEqual(SWITCHES.toSorted());
  for (const form of ["pool", "die", "modifier"]) expect(keys(form)).toEqual(FORMS[form]);
});

test("only the prices and spans in use are offered", () => {
  expect(pricesInUse(inForce({ points: true, pool: "level" }))).toEqual(["poolLevelCost"]);
  expect(pricesInUse(inForce({ pool: "level" }))).toEqual([]);
  expect(spansInPlay(inForce({ scenes: true }))).toEqual(["scene", "play", "ever"]);
});
