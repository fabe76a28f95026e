import { expect, test } from "vitest";
import { metresPerUnit, toMetres } from "./units";

const SPELLINGS = [
  [1, ["m", "M", "m.", " metres ", "Meters", "mètres", "Metern", "metre(s)", "Metres (m)", "Metres [m]", "ｍ", "м."]],
  [1, ["metrów", "метра", "미터", "公尺", "メートル", "m/sq", "meters per square", "m\u00a0"]],
  [0.3048, ["ft", "FT.", "Feet", "foot", "'", "’", "′", "(ft)", "pés", "pieds", "Fuß", "FUSS", "футы", "フィート"]],
  [0.3048, ["\ufefffeet\r\n", "ft / square", "feet, ft"]],
  [0.9144, ["yd", "Yds.", "yard", "YARDS", "yardas", "jardas", "iarde", "ярдов", "ヤード"]],
  [1000, ["km", "Kilometres", "kilómetros"]],
  [1609.344, ["mi", "Miles"]],
  [0.0254, ["in", "inches", '"', "”", "″"]],
] as const;

test.each(SPELLINGS)("a unit of %d m is known however it is typed", (metres, spellings) => {
  for (const spelling of spellings) expect(metresPerUnit(spelling), spelling).toBe(metres);
});

test.each(["", " ", "sq", "hexes", "zones", "mm", "m²", "5 ft", "m/ft", "squares (m)", "constructor"])(
  "%j is not guessed at",
  (units) => expect(toMetres(10, units)).toBeNull(),
);

test("a distance on a limit stays on it in any unit, and one just past stays past", () => {
  for (const [units, factor] of Object.entries({ m: 1, ft: 0.3048, yd: 0.9144, km: 1000, mi: 1609.344 })) {
    for (let metres = 1; metres <= 500; metres++) {
      expect(toMetres(metres / factor, units)).toBe(metres);
      expect(toMetres((metres + 0.01) / factor, units)).toBeGreaterThan(metres);
    }
  }
});
