/**
 * A contest is a first roll and those that answer it, each on a card of its own, since with no GM online a player can
 * write no other. Its one verdict is read from all of them (ruling 11).
 */

export interface Contestant {
  actor: string;
  name: string;
  /** Whether their token was hidden. */
  unseen?: boolean;
  result: number;
}

/** The others in a contest, as one roller sees them. */
export interface Sides {
  allies: Contestant[];
  rivals: Contestant[];
}

export interface Entry {
  /** The id of the card that holds this result. */
  card: string;
  who: Omit<Contestant, "result">;
  /** Whether it is against the first roll. */
  opposes: boolean;
  /** Null while it waits to be paid for or named. */
  result: number | null;
  unpaid: boolean;
}

/** One card. Its sides are the results that it remembers, which stand in for cards that are gone. */
export interface ContestRoll extends Entry, Sides {
  /** Whether a degree has been used on it. */
  used: boolean;
}

export type Place =
  | { kind: "alone" }
  /** A second roll by one character, or one that came after the degree was used. */
  | { kind: "late" }
  | { kind: "waiting"; on: Entry["who"][] }
  /** One card holds the degree: the best roller's, or the one that remembers them. */
  | ({ kind: "decided"; holds: boolean } & Sides);

function remembered({ card, opposes, allies, rivals }: ContestRoll): Entry[] {
  const side = (each: Contestant[], against: boolean): Entry[] =>
    each.map(({ result, ...who }) => ({ card, who, result, opposes: against, unpaid: false }));
  return [...side(allies, opposes), ...side(rivals, !opposes)];
}

/** Each character's first roll, from cards in the order of their posting. Using the degree closes the list. */
export function entriesOf(rolls: readonly ContestRoll[]): Entry[] {
  const used = rolls.find((roll) => roll.used);
  const admitted = used && new Set([used, ...remembered(used)].map(({ who }) => who.actor));
  const all = [...rolls, ...(used ? [used] : rolls.toReversed()).flatMap(remembered)];
  const first = new Map(all.toReversed().map((entry) => [entry.who.actor, entry]));
  return all.filter((entry) => first.get(entry.who.actor) === entry && (admitted?.has(entry.who.actor) ?? true));
}

/** The results so far, for someone on this side. */
export function sidesOf(entries: readonly Entry[], opposes: boolean): Sides {
  const side = (against: boolean): Contestant[] =>
    entries.flatMap(({ who, result, opposes }) => (result !== null && opposes === against ? [{ ...who, result }] : []));
  return { allies: side(opposes), rivals: side(!opposes) };
}

export function placeOf(rolls: readonly ContestRoll[], card: string): Place {
  const entries = entriesOf(rolls);
  const own = rolls.find((roll) => roll.card === card);
  if (!own || !entries.includes(own)) return { kind: "late" };
  if (entries.every(({ opposes }) => opposes === own.opposes)) return { kind: "alone" };

  // A roll that is never paid for must not hold up a side that has another.
  const hasResult = (side: boolean): boolean =>
    entries.some(({ opposes, result }) => opposes === side && result !== null);
  const awaited = entries.filter(({ result, unpaid, opposes }) => result === null && !(unpaid && hasResult(opposes)));
  if (awaited.length) return { kind: "waiting", on: awaited.map(({ who }) => who) };

  const best = Math.max(...entries.flatMap(({ result }) => result ?? []));
  const holds = entries.find(({ result }) => result === best)?.card === card;
  const others = entries.filter((entry) => entry !== own);
  return { kind: "decided", holds, ...sidesOf(others, own.opposes) };
}
