/** Reads what follows the command in `[[/damage 17 fire]]`. */
import { LONGEST_TEXT, type Mistake, normalize, wholeNumber } from "../../../../core/rules/inline-check";

export interface InlineDamage {
  value: number;
  damageType: string;
  ignoresArmor: boolean;
}

const NO_ARMOR = /\b(?:no|ignores?|ignoring)[ -]armou?r\b/i;

/** One damage value. Any other words are its kind, but for "ignores armor". */
export function readDamage(text: string): InlineDamage | Mistake {
  if (text.length > LONGEST_TEXT) return { mistake: "tooLong", text: "" };
  const typed = normalize(text);
  const rest = typed.replace(NO_ARMOR, " ").replace(/\b(?:value|type) /gi, "");
  const parts = /^(?<before>[^\d+−–-]*)(?<number>\d+)(?<after>(?:[ ,][^\d+]*)?)\.?$/u.exec(rest)?.groups;
  if (!/\d/.test(typed)) return { mistake: "noDamage", text: "" };
  const value = wholeNumber(parts?.number ?? "");
  if (!parts || value === undefined || /[.,]$/.test(parts.before ?? "")) return { mistake: "damage", text: typed };
  const kinds = `${parts.before},${parts.after}`.split(",").flatMap((kind) => normalize(kind) || []);
  return { value, damageType: kinds.join(", "), ignoresArmor: NO_ARMOR.test(typed) };
}
