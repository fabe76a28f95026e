/** Kinds of damage are free text, so they are compared as a reader would. */
import { fold } from "../../../../core/rules/text";

/** The same for a word and its plural: blade and blades, knife and knives, energy and energies. */
function stem(word: string): string {
  return word
    .replace(/(?<![es])[es]+$/, "")
    .replace(/v$/, "f")
    .replace(/y$/, "i");
}

/** "Silver bullets, fire" is two kinds, each a list of words. */
function kindsIn(text: string): string[][] {
  return text
    .split(/[,;/&+\n]|\b(?:and|or)\b/i)
    .map((kind) => kind.split(/[\s\p{Pd}()]+/u).flatMap((word) => stem(fold(word)) || []))
    .filter((words) => words.length > 0);
}

/** Whether an attack's damage is of any kind that is named. Silver bullets are both silver and bullets. */
export function isDamageOf(named: readonly string[], damageType: string): boolean {
  const dealt = kindsIn(damageType);
  return named.flatMap(kindsIn).some((kind) => dealt.some((words) => kind.every((word) => words.includes(word))));
}
