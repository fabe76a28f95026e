/** What stands in brackets after an item's name. Each detail sets some of the item's data. */
import { fold } from "../../../../core/rules/text";
import { BANDS, RANGE_CLASSES } from "../range";
import { findSkill } from "./find-stat";
import { MOST } from "./keywords";
import type { Lexicon } from "./lexicon";
import { toParagraph } from "./paragraphs";
import { readText } from "./text";
import type { ItemSystem, ItemType } from "./types";

/** `read` gives null when the words fit and their value does not. */
type Detail = [pattern: RegExp, read: (found: string[], lexicon: Lexicon) => ItemSystem | null];

function damage(addsBrawn: boolean, sign = "", digits = "0"): ItemSystem | null {
  const value = Number(digits);
  return value <= MOST.number ? { addsBrawn, damage: /[-−]/.test(sign) ? -value || 0 : value } : null;
}

function range(text: string): ItemSystem | null {
  const named = RANGE_CLASSES.find((key) => fold(key) === fold(text));
  if (named) return { rangeClass: named };
  const limits = text.replace(/m$/i, "").split("/");
  if (limits.length !== BANDS.length || !limits.every((limit) => /^\s*\d{1,9}(\.\d{1,2})?\s*$/.test(limit)))
    return null;
  return { rangeClass: "custom", limits: Object.fromEntries(BANDS.map((band, at) => [band, Number(limits[at])])) };
}

function skill(name: string, lexicon: Lexicon): ItemSystem | null {
  const [found, other] = findSkill(name, lexicon);
  return found && !other ? { skill: found.key } : null;
}

const DAMAGE = String.raw`(?:damage value|damage|dmg|dam|dv)\.?[\s:=]{0,3}`;

const NOTE: Detail = [/^note[\s:]+(.+)$/is, ([text = ""]) => ({ description: toParagraph(readText(text)) })];

const CARRIED: Detail[] = [
  [/^(?:stowed|unequipped|not equipped|not worn)$/i, () => ({ equipped: false })],
  [/^(?:equipped|worn|in hand)$/i, () => ({ equipped: true })],
  NOTE,
];

const TRAIT: Detail[] = [
  [/^col(?:umn|\.)?\s*([123])$/i, ([column]) => ({ column: Number(column) })],
  [/^suspended$/i, () => ({ suspended: true })],
  [/^note[\s:]+(["“].*)$/is, NOTE[1]],
];

const DETAILS: Record<ItemType, Detail[]> = {
  weapon: [
    ...CARRIED,
    [new RegExp(`^(?:${DAMAGE})?(?:brawn|br[anw])(?:\\s*([-+−])\\s*(\\d+))?$`, "i"), (found) => damage(true, ...found)],
    [new RegExp(`^(?:${DAMAGE})?(\\+)\\s*(\\d+)$`, "i"), (found) => damage(true, ...found)],
    [new RegExp(`^${DAMAGE}()(\\d+)$`, "i"), (found) => damage(false, ...found)],
    [/^()(\d+)\s*(?:damage|dmg)$/i, (found) => damage(false, ...found)],
    [/^ranges?[\s:]+(.+)$/i, ([text = ""]) => range(text)],
    [/^(?:type|kind)[\s:]+(.+)$/is, ([text = ""]) => ({ damageType: readText(text) })],
    [/^also melee$/i, () => ({ alsoMelee: true })],
    [/^area$/i, () => ({ area: true })],
    [/^(?:skill[\s:]+)?(.{2,})$/is, ([name = ""], lexicon) => skill(name, lexicon)],
  ],
  armor: [
    ...CARRIED,
    [/^(?:armou?r value|armou?r|value|av)?[\s:+]{0,4}(\d{1,3})$/i, ([value]) => ({ value: Number(value) })],
  ],
  gear: CARRIED,
  advantage: TRAIT,
  compensation: TRAIT,
};

export function readDetail(text: string, type: ItemType, lexicon: Lexicon): ItemSystem | null {
  for (const [pattern, read] of DETAILS[type]) {
    const found = pattern.exec(text);
    if (found) return read(found.slice(1), lexicon);
  }
  return null;
}
