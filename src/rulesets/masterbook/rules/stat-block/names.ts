/** Finds things by their names, whole or abbreviated. */
import { fold } from "../../../../core/rules/text";

export interface Matches<Value> {
  exact: Value[];
  /** Those that the text abbreviates: "Stea", "Mel Par", "FC". */
  loose: Value[];
}

export type Finder<Value> = (text: string) => Matches<Value>;

const LONGEST_KEYWORD = 40;

function wordsOf(text: string): string[] {
  return text
    .split(/[\s./_-]+/)
    .map(fold)
    .filter(Boolean);
}

function abbreviates(typed: readonly string[], whole: string, words: readonly string[]): boolean {
  if (words.join("").startsWith(whole)) return true;
  if (words.length > 1 && words.map((word) => word.charAt(0)).join("") === whole) return true;
  return typed.length <= words.length && typed.every((word, index) => words[index]?.startsWith(word));
}

/** A long text asks for the same few names again and again. */
function remembered<Value>(find: Finder<Value>): Finder<Value> {
  const answers = new Map<string, Matches<Value>>();
  return (text) => {
    const answer = answers.get(text) ?? find(text);
    answers.set(text, answer);
    return answer;
  };
}

export function finder<Value>(values: readonly Value[], namesOf: (value: Value) => readonly string[]): Finder<Value> {
  const byInitial = new Map<string, { value: Value; whole: string; words: string[] }[]>();
  for (const value of values) {
    for (const name of namesOf(value)) {
      const whole = fold(name);
      const initial = whole.charAt(0);
      const near = byInitial.get(initial) ?? [];
      if (whole) near.push({ value, whole, words: wordsOf(name) });
      byInitial.set(initial, near);
    }
  }
  return remembered((text) => {
    const typed = wordsOf(text);
    const whole = typed.join("");
    const near = byInitial.get(whole.charAt(0)) ?? [];
    const distinct = (names: typeof near): Value[] => [...new Set(names.map(({ value }) => value))];
    return {
      exact: distinct(near.filter((name) => name.whole === whole)),
      loose: distinct(near.filter(({ words }) => abbreviates(typed, whole, words))),
    };
  });
}

/** The first of these lists that has anything in it. */
export function firstFound<Value>(...lists: Value[][]): Value[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** Looks a word up in a table of keys and their spellings, which commas separate. */
export function keywords<Key extends string>(table: Record<Key, string>): (text: string) => Key | undefined {
  const rows = Object.entries(table) as [Key, string][];
  const keys = new Map(rows.flatMap(([key, names]) => names.split(",").map((name) => [fold(name), key] as const)));
  return (text) => (text && text.length <= LONGEST_KEYWORD ? keys.get(fold(text)) : undefined);
}
