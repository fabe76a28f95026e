/** How many of an item there are. */

/** Null when the text does not say, and NaN when it says something that is no whole number. */
export type Count = number | null;

/** A count is whole, so a comma, stop or space before three digits can only mark thousands. */
const WHOLE = String.raw`\d{1,3}(?:[,.'’\s]\d{3}){1,3}|\d{1,10}`;
const TIMES = String.raw`(?:[x×]|qty\.?:?|quantity:?)\s?`;
const AFTER = new RegExp(String.raw`(?:\s${TIMES}|×\s?)(${WHOLE})$|\s\(${TIMES}(${WHOLE})\)$`, "i");
const BEFORE = new RegExp(String.raw`^(${WHOLE})\s?[x×]\s(?!\d)`, "i");
const MISWRITTEN = /\s[x×]\s?-?\d[^\s"”]*(?: \p{L}+)?$/iu;
/** "Tarp 2 x 3" is a size. */
const SIZE = /\d [x×] \d[^(]{0,12}$/i;

const WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const LEADING = new RegExp(String.raw`^(${WHOLE}|${WORDS.join("|")}|(?:a )?pair of) (\p{L}.*)$`, "iu");
const TRAILING = new RegExp(String.raw`^(\D+) (${WHOLE})[x×]?$`, "i");
const MEASURE =
  /^(?:[cmk]?m|ft|feet|foot|in|kg|g|oz|cal|ga|(?:met(?:re|er)|y(?:ar)?d|inch|lb|pound|kilo|lit(?:re|er)|gallon|hour|day|week|gauge)(?:e?s)?)\b/i;

function toNumber(text: string): number {
  return /\d/.test(text) ? Number(text.replace(/\D/g, "")) : WORDS.indexOf(text.toLowerCase()) + 1 || 2;
}

/** Takes off a count that is marked as one: "x3", "3 x", "(qty 3)". */
export function takeCount(text: string): { text: string; count: Count } {
  const found = SIZE.test(text) ? undefined : (AFTER.exec(text) ?? BEFORE.exec(text));
  if (found) return { text: text.replace(found[0], ""), count: toNumber(found[1] ?? found[2] ?? "") };
  const odd = found === null && !/["”)\]]$/.test(text) && MISWRITTEN.exec(text);
  return odd ? { text: text.slice(0, odd.index), count: NaN } : { text, count: null };
}

/** "2 daggers", "two daggers". Whether the rest is a thing to count is for the caller to say. */
export function leadingCount(name: string): { name: string; count: number } | null {
  const [, count, rest] = LEADING.exec(name) ?? [];
  return count && rest && !MEASURE.test(rest) && !/^pair/i.test(rest) ? { name: rest, count: toNumber(count) } : null;
}

/** A number beside a plural counts it: "20 arrows", "Coins 1,000". "50 ft rope" and "Colt 45" are names. */
export function pluralCount(text: string): { name: string; count: number } | null {
  const [, name, count] = TRAILING.exec(text) ?? [];
  const found =
    name && count ? { name, count: toNumber(count) } : /^\d|^(?!(a )?pair)/i.test(text) && leadingCount(text);
  return found && /[^su'’]s(?: of |$)/i.test(found.name) ? found : null;
}
