import { fold } from "./text";

/** A scene's unit is free text, so each is known by the ways that people write it. */
const UNITS: readonly (readonly [metres: number, spellings: string])[] = [
  [1, "m mt mts mtr mtrs meter meters metern metre metres metro metros metri metr metry metrów"],
  [1, "м метр метра метры метров 米 公尺 メートル 미터"],
  [0.3048, "ft fts foot feet pie pies pied pieds pe pes piede piedi fuß fuss stopy"],
  [0.3048, "фт фут фута футы футов 英尺 呎 フィート 피트"],
  [0.9144, "y yd yds yard yards yarda yardas jarda jardas iarda iarde ярд ярда ярды ярдов 码 ヤード"],
  [1000, "km kms kilometer kilometers kilometre kilometres kilometro kilometros км"],
  [1609.344, "mi mile miles"],
  [0.01, "cm centimeter centimeters centimetre centimetres"],
  [0.0254, "in inch inches"],
];

const METRES_PER_UNIT = new Map(
  UNITS.flatMap(([metres, spellings]) => spellings.split(" ").map((spelling) => [fold(spelling), metres] as const)),
);

const PER_SPACE = /(\/|\bper\b)\s*(sq|square|hex|cell|space)\b/i;

/** The length of a unit in metres, or null for one that we do not know. */
export function metresPerUnit(units: string): number | null {
  const spelled = units
    .replace(/^\s*['’′]\s*$/, "ft")
    .replace(/^\s*["”″]\s*$/, "in")
    .replace(PER_SPACE, "");
  // "Metres (m)" and "foot(s)" name their unit before the bracket; "(ft)" has only the bracket.
  const [name = ""] = spelled.split(/[([,]/).map(fold).filter(Boolean);
  return METRES_PER_UNIT.get(name) ?? null;
}

/** Rounds to the centimetre, so that a distance on a range limit stays on it after conversion. */
export function toMetres(distance: number, units: string): number | null {
  const factor = metresPerUnit(units);
  return factor === null ? null : Math.round(distance * factor * 100) / 100;
}
