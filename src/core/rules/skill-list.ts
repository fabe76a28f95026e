/** The GM's changes to a skill list. A key never changes and is never removed, so no actor loses a rating. */
import { changedValues } from "./same";
import { fold } from "./text";

export interface Skill<Attribute extends string = string> {
  key: string;
  label: string;
  attribute: Attribute;
  trainedOnly: boolean;
  hidden: boolean;
}

/** By key: what the GM has changed about a printed skill, or the whole of an added one. */
export type SkillChanges<Attribute extends string = string> = Record<string, Partial<Omit<Skill<Attribute>, "key">>>;

/** "Zero-G Manoeuvres" gives `zeroGManoeuvres`: a key that is safe in an Active Effect's path. */
export function newSkillKey(label: string, taken: readonly string[]): string {
  const words = label.split(/[\s\p{Pd}/]+/u).flatMap((word) => fold(word).replace(/[^a-z0-9]/g, "") || []);
  const name = words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  const base = /^[a-z]/.test(name) ? name : `skill${name}`;
  const reserved = new Set([...taken, "prototype"]);
  let key = base;
  for (let count = 2; reserved.has(key) || key in Object.prototype; count++) key = `${base}${count}`;
  return key;
}

/** The first name that reads the same as an earlier one. */
export function repeatedName(names: readonly string[]): string | undefined {
  const folded = names.map((name) => fold(name) || name);
  return names.find((_, index) => folded.indexOf(folded[index] ?? "") < index);
}

/** Only differences are kept, so that a printed skill's name still follows the user's language. */
export function changesFrom(printed: readonly Skill[], edited: readonly Skill[]): SkillChanges {
  const entries = edited.map(({ key, ...skill }) => {
    const original = printed.find((each) => each.key === key);
    return [key, original ? changedValues(original, { key, ...skill }) : skill] as const;
  });
  return Object.fromEntries(entries.filter(([, changes]) => Object.keys(changes).length > 0));
}
