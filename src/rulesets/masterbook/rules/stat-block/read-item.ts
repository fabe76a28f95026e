import { isRecord, same } from "../../../../core/rules/same";
import { readDetail } from "./item-details";
import { type Phrase, readPhrase } from "./item-phrase";
import type { Lexicon } from "./lexicon";
import { firstFound } from "./names";
import { readChosen } from "./read-choice";
import { findOutside, parseJson, readText, tidy } from "./text";
import { type BlockItem, type Fact, type ItemSystem, type ItemType, unread } from "./types";

/** Only gear has a quantity. "Dagger x3" is three items. */
const MOST_COPIES = 20;

const BASED_ON = /^based on\s+(.+)$/is;
const CUSTOM = /^custom$/i;

function isCarried({ system }: BlockItem): boolean {
  return "equipped" in system;
}

/** Without a heading, or under Gear, only a whole name is taken for a compendium entry. */
function entriesNamed(name: string, type: ItemType | null, lexicon: Lexicon): BlockItem[] {
  const { exact, loose } = lexicon.findEntry(name);
  const ofType = (entries: BlockItem[]): BlockItem[] => entries.filter((entry) => entry.type === type);
  const fitting = type === "gear" ? exact.filter(isCarried) : exact;
  return firstFound(ofType(exact), fitting, name.length > 2 ? ofType(loose) : []);
}

/** Also takes "2 daggers", "a Pistol", "Fame (2)" and "Soft Leathers +2", by moving the odd word to where it belongs. */
function findBase(phrase: Phrase, type: ItemType | null, lexicon: Lexicon): { phrase: Phrase; entries: BlockItem[] } {
  const { name, details } = phrase;
  const basis = details.map((detail) => BASED_ON.exec(detail)?.[1]).find(Boolean);
  if (basis) return { phrase, entries: entriesNamed(readText(basis), type, lexicon) };
  if (details.some((detail) => CUSTOM.test(detail))) return { phrase, entries: [] };

  const column = /^(?:col(?:umn|\.)?\s*)?([123])$/i.exec(details[0] ?? "")?.[1];
  const [, count, counted] = /^(?:(\d+)|an?|and) (.+)$/i.exec(name) ?? [];
  const [, stem, number] = /^(.{1,200}) (\+?\d+)$/.exec(name) ?? [];
  const others = [
    column && { ...phrase, name: `${name} ${column}`, details: details.slice(1) },
    counted && { ...phrase, name: counted, count: count ? Number(count) : phrase.count },
    stem &&
      number &&
      lexicon.findEntry(stem).exact.some(isCarried) && { ...phrase, name: stem, details: [number, ...details] },
  ].filter((other) => typeof other === "object");
  const whole = [phrase, ...others].find((reading) => lexicon.findEntry(reading.name).exact.length) ?? phrase;
  return { phrase: whole, entries: entriesNamed(whole.name, type, lexicon) };
}

/** Whether a home-made item says enough that nothing about it has to be guessed. */
function isComplete(type: ItemType, given: ItemSystem): boolean {
  if (type === "weapon") return "damage" in given && (!given.rangeClass || "skill" in given);
  return type === "gear" || (type === "armor" ? "value" : "column") in given;
}

function build(text: string, phrase: Phrase, base: BlockItem, lexicon: Lexicon): Fact[] {
  const { type, source } = base;
  const given: ItemSystem = {};
  const others: string[] = [];
  for (const detail of phrase.details.filter((piece) => !BASED_ON.test(piece) && !CUSTOM.test(piece))) {
    const values = readDetail(detail, type, lexicon);
    if (!values) others.push(detail);
    else if (Object.keys(values).every((key) => !(key in given) || same(given[key], values[key])))
      Object.assign(given, values);
    else return [unread(text, "conflict")];
  }
  const data = phrase.data ? parseJson(phrase.data) : {};
  if (!isRecord(data) || !Object.keys(data).every((key) => Object.hasOwn(base.system, key)))
    return [unread(text, "badData")];
  const isCustom = phrase.data || phrase.details.some((detail) => CUSTOM.test(detail));
  if (!source && !isCustom && !isComplete(type, given)) return [unread(text, "needsDetails")];

  const system = { ...base.system, ...given, ...data };
  const { chosen, left } = readChosen(others, system, lexicon);
  if (chosen.length && !("chosen" in data)) system.chosen = chosen;
  if (type === "gear" && phrase.count !== null) system.quantity = phrase.count;
  const copies = type === "gear" ? 1 : (phrase.count ?? 1);
  if (copies < 1 || copies > MOST_COPIES) return [unread(text, "badNumber", `1–${MOST_COPIES}`)];

  const item = { ...base, system };
  // "Rope (50 m)" is all name. "Pistol (17)" only repeats what the entry says.
  if (type === "gear" && left.length) item.name = `${item.name} (${tidy(left.join(", "))})`;
  const isRemark = type !== "gear" && left.some((detail) => !source || detail !== String(system.damage));
  const facts = Array.from({ length: copies }, (): Fact => ({ kind: "item", text, item }));
  return isRemark ? [...facts, unread(text, "remark")] : facts;
}

/** `type` is that of the heading that the piece stands under, if any. */
export function readItem(text: string, type: ItemType | null, lexicon: Lexicon): Fact[] {
  const written = readPhrase(text);
  // With no heading, "Language: French" is a note, and not the compensation of that name.
  if (!written?.name.trim() || (!type && findOutside(text, ":") >= 0)) return [unread(text)];
  const { phrase, entries } = findBase(written, type, lexicon);
  const isRenamed = phrase.details.some((detail) => BASED_ON.test(detail));
  const [entry, other] = entries;
  const ownStats = type && phrase.details.some((detail) => isComplete(type, readDetail(detail, type, lexicon) ?? {}));
  // "Hand (damage 3)" is a weapon of the GM's own, and no abbreviation of Hand Axe.
  const isOwn = !isRenamed && (phrase.quoted || ownStats) && !lexicon.findEntry(phrase.name).exact.length;

  if (other && !isOwn) return [unread(text, "ambiguous", entries.map(({ name }) => name).join(", "))];
  if (entry && !isOwn) return build(text, phrase, isRenamed ? { ...entry, name: phrase.name } : entry, lexicon);
  if (!type || isRenamed) return [unread(text)];
  return build(text, written, { type, name: written.name, system: lexicon.blanks[type] }, lexicon);
}
