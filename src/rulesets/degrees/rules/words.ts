import { fold } from "../../../core/rules/text";

/** Whether two typed names mean the same. Names of nothing but signs must match exactly. */
export function sameWord(a: string, b: string): boolean {
  return fold(a) ? fold(a) === fold(b) : a.trim() === b.trim();
}
