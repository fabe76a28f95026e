import { findOutside, readText, splitList, tidy, unquote } from "./text";

/** An item as it is written: `Name x2 (detail, detail) {data}`, or `Name: detail`. */
export interface Phrase {
  name: string;
  quoted: boolean;
  count: number | null;
  details: string[];
  /** JSON, for whatever has no words. */
  data: string;
}

const COUNT_AFTER = /\s(?:[x×]\s?(\d{1,9})|\([x×]\s?(\d{1,9})\))$/i;
const COUNT_BEFORE = /^(\d{1,9})\s?[x×]\s/i;

function cut(text: string, chars: string): [before: string, from: string] {
  const index = findOutside(text, chars);
  return index < 0 ? [text.trim(), ""] : [text.slice(0, index).trim(), text.slice(index).trim()];
}

/** Null when the brackets do not close at the end. */
export function readPhrase(piece: string): Phrase | null {
  let count: number | null = null;
  const withoutCount = (text: string): string => {
    const found = count === null ? (COUNT_AFTER.exec(text) ?? COUNT_BEFORE.exec(text)) : null;
    if (found) count = Number(found[1] ?? found[2]);
    return found ? text.slice(0, found.index) + text.slice(found.index + found[0].length) : text;
  };
  const [words, data] = cut(piece, "{");
  const [head, tail] = cut(withoutCount(words), "([:");
  if (!/^$|^:|^[([].*[)\]]\.?$/s.test(tail)) return null;
  const brackets = (tail.startsWith(":") ? tail.slice(1) : tail.replace(/\.$/, "").slice(1, -1)).trim();
  const name = withoutCount(head);
  const quoted = unquote(name) !== null;
  const details = splitList(brackets).map(({ text }) => text);
  return { name: quoted ? readText(name) : tidy(name), quoted, count, details, data };
}
