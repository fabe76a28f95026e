/** Reads "Prowess 8", "dodge: +2", "2 wounds", and runs of them with nothing between. */
import { findStat } from "./find-stat";
import type { Section } from "./keywords";
import type { Lexicon } from "./lexicon";
import { tidy } from "./text";
import { type Fact, unread } from "./types";

/** No run of names and numbers is longer, and the patterns below would be slow on one that was. */
const LONGEST = 2000;

const NAME = String.raw`"(?:[^"\\]|\\.)*"|\p{L}[\p{L}\p{M}\s.'’&/_-]*?`;
const NUMBER = String.raw`(?:\+ ?|[-−])?\d+(?:[.,]\d+)?`;
const METRES = String.raw`\s*(?:m|metres|meters)(?![\p{L}]|\s*\d)`;
const BETWEEN = String.raw`[\s*_:=(\[]*(?:[-–—]\s+)?`;
const JOIN = String.raw`(?:[\s*_.:,;()\[\]&]|[/–—-](?=\s*\p{L})|and\s)*`;
const NAME_FIRST = new RegExp(`${JOIN}(${NAME})${BETWEEN}(${NUMBER})(${METRES})?(?=$|[^\\p{L}\\d])[)\\]]?`, "uy");
const NUMBER_FIRST = new RegExp(`^(${NUMBER})\\s*(${NAME})$`, "u");

function numberFact(text: string, name: string, digits: string, section: Section, lexicon: Lexicon): Fact {
  const found = findStat(name, section, lexicon);
  const [stat] = found;
  if (!stat) return unread(text);
  if (found.length > 1) return unread(text, "ambiguous", found.map(({ label }) => label).join(", "));
  const value = /^\+? ?\d+([.,]0{1,2})?$/.test(digits) ? parseInt(digits.replace(/[+ ]/g, "")) : NaN;
  return value <= stat.max ? { kind: "number", text, stat, value } : unread(text, "badNumber", `0–${stat.max}`);
}

export function isUnknown(fact: Fact): boolean {
  return fact.kind === "unread" && fact.reason === "unknown";
}

/** Null when the piece does not start with a number that we know of. */
export function readNumbers(piece: string, section: Section, lexicon: Lexicon): Fact[] | null {
  if (piece.length > LONGEST) return null;
  const text = piece.includes('"') ? piece : tidy(piece.normalize("NFKC"));
  const reversed = NUMBER_FIRST.exec(text);
  if (reversed) {
    const [, digits = "", name = ""] = reversed;
    // "2 men" is no abbreviation.
    return lexicon.findStat(name).exact.length ? [numberFact(piece, name, digits, section, lexicon)] : null;
  }

  const facts: Fact[] = [];
  let end = (NAME_FIRST.lastIndex = 0);
  for (let match = NAME_FIRST.exec(text); match; match = NAME_FIRST.exec(text)) {
    const [whole, name = "", digits = "", metres] = match;
    const said = whole.slice(whole.indexOf(name));
    facts.push(numberFact(said, name, digits, metres ? "movement" : section, lexicon));
    end = NAME_FIRST.lastIndex;
  }
  if (!facts[0] || isUnknown(facts[0])) return null;

  const rest = text.slice(end).trim();
  if (!/[\p{L}\p{N}]/u.test(rest)) return facts;
  // A remark leaves the number standing. Anything else may change its meaning: "Prowess 8-10", "Dodge 2 times".
  if (/^(\(|\[|[.:–—-]\s+\D)/.test(rest)) return [...facts, unread(`${facts.at(-1)?.text} ${rest}`, "remark")];
  return [...facts.slice(0, -1), unread(`${facts.at(-1)?.text}${text.slice(end)}`)];
}
