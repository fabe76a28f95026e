import { fold } from "./text";

/** A scene's unit is free text, so each is known by the ways that people write it. */
const UNITS: readonly (readonly [metres: number, spellings: string])[] = [
  [1, "m mt mts mtr mtrs meter meters metre metres metro metros metri metr metry м метр метры метров 米 メートル"],
  [0.3048, "ft fts foot feet pie pies pied pieds pe pes piedi fuß fuss фт футов 英尺"],
  [0.9144, "y yd yds yard yards yarda yardas"],
  [1000, "km kms kilometer kilometers kilometre kilometres км"],
  [1609.344, "mi mile miles"],
  [0.01, "cm centimeter centimeters centimetre centimetres"],
  [0.0254, "in inch inches"],
];

const METRES_PER_UNIT = new Map(
  UNITS.flatMap(([metres, spellings]) => spellings.split(" ").map((spelling) => [fold(spelling), metres] as const)),
);

const FOOT_MARK = /^\s*['’′]\s*$/;

/** The length of a unit in metres, or null for one that we do not know. */
export function metresPerUnit(units: string): number | null {
  // "Metres (m)" and "foot(s)" name their unit before the bracket; "(ft)" has only the bracket.
  const name = FOOT_MARK.test(units) ? "ft" : fold(units.split("(")[0] ?? "") || fold(units);
  return METRES_PER_UNIT.get(name) ?? null;
}

/** Rounds to the centimetre, so that a distance on a range limit stays on it after conversion. */
export function toMetres(distance: number, units: string): number | null {
  const factor = metresPerUnit(units);
  return factor === null ? null : Math.round(distance * factor * 100) / 100;
}
