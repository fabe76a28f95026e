/** Decides where one actor ends and the next begins, and which line names each. */
import { ATTRIBUTES } from "../character/attributes";
import { readTitle } from "./read-line";
import type { Line } from "./read-lines";

/** The attributes that a line gives, a bit for each. */
function attributesOf({ facts }: Line): number {
  const gives = (key: string): boolean =>
    facts.some((fact) => fact.kind === "number" && fact.stat.group === "attributes" && fact.stat.key === key);
  return ATTRIBUTES.reduce((bits, key, index) => bits | (gives(key) ? 1 << index : 0), 0);
}

function isNamed({ facts }: Line): boolean {
  return facts.some(({ kind }) => kind === "name");
}

function isUnderstood({ facts }: Line): boolean {
  return facts.some(({ kind }) => kind !== "unread");
}

function isClearTitle(line: Line): boolean {
  return line.mayBeTitle && line.opensParagraph;
}

/** For each line, the attributes given from there up to the next line that could start an actor. */
function attributesAhead(lines: readonly Line[], couldStart: (line: Line) => boolean): number[] {
  let bits = 0;
  const backwards = lines.toReversed().map((line) => {
    const ahead = bits | attributesOf(line);
    bits = line.opensActor || isNamed(line) || couldStart(line) ? 0 : ahead;
    return ahead;
  });
  return backwards.reverse();
}

/** The first line of each paragraph that has a name somewhere in it. */
function paragraphsWithNames(lines: readonly Line[]): Set<Line | undefined> {
  const firsts = new Set<Line | undefined>();
  let first: Line | undefined;
  for (const line of lines) {
    if (line.opensParagraph) first = line;
    if (isNamed(line)) firsts.add(first);
  }
  return firsts;
}

/** A bare title starts a new actor only when what follows it repeats an attribute. */
function split(lines: readonly Line[]): Line[][] {
  const far = attributesAhead(lines, isClearTitle);
  const near = attributesAhead(lines, ({ mayBeTitle }) => mayBeTitle);
  const inParagraph = attributesAhead(lines, ({ opensParagraph }) => opensParagraph);
  const namedBelow = paragraphsWithNames(lines);
  const groups: Line[][] = [];
  let seen = { attributes: 0, name: false, anything: false };
  for (const [index, line] of lines.entries()) {
    const repeats = (ahead: number[]): boolean => ((ahead[index] ?? 0) & seen.attributes) !== 0;
    const isTitle = isNamed(line)
      ? seen.name || repeats(line.opensParagraph ? far : inParagraph)
      : (line.mayBeTitle && repeats(line.opensParagraph ? far : near)) ||
        (namedBelow.has(line) && repeats(inParagraph));
    if (!groups.length || isTitle || (line.opensActor && seen.anything)) {
      groups.push([]);
      seen = { attributes: 0, name: false, anything: false };
    }
    groups.at(-1)?.push(line);
    seen.attributes |= attributesOf(line);
    seen.name ||= isNamed(line);
    seen.anything ||= isUnderstood(line);
  }
  return groups;
}

/** With no other name, the title nearest above the numbers is it. Any above that is a heading of the page. */
function named(group: readonly Line[]): Line[] {
  if (group.some(isNamed)) return [...group];
  const body = group.findIndex((line) => isUnderstood(line) && (!line.mayBeTitle || attributesOf(line) !== 0));
  const head = group.slice(0, body + 1);
  const titles = head.filter(({ mayBeTitle }) => mayBeTitle);
  const title = titles.findLast((line) => line.opensParagraph && line.facts[0]?.kind === "unread") ?? titles[0];
  return group.map((line) => {
    const [first, ...rest] = line.facts;
    return line === title && first ? { ...line, facts: [...readTitle(first.text), ...rest] } : line;
  });
}

/** Trailing text in which nothing was understood stays with the actor before it. */
export function groupLines(lines: readonly Line[]): Line[][] {
  const groups = split(lines);
  const [before, last] = groups.slice(-2);
  if (before && last && !last.some(isUnderstood)) groups.splice(-2, 2, [...before, ...last]);
  return groups.map(named);
}
