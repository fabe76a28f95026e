import { MOST, firstName, STAT_NAMES } from "./keywords";
import { type Finder, finder } from "./names";
import type { BlockItem, Stat, StatGroup, Vocabulary } from "./types";

/** A vocabulary made ready for looking things up. */
export interface Lexicon extends Vocabulary {
  stats: Stat[];
  findStat: Finder<Stat>;
  findEntry: Finder<BlockItem>;
}

/** "Fame 2" is also "Fame II", and "Dagger" also "Daggers". */
function entryNames({ name, type }: BlockItem): string[] {
  if (type === "weapon") return [name, `${name.replace(/fe$/, "ve")}s`];
  return [name, name.replace(/ [123]$/, (column) => ` ${"I".repeat(Number(column))}`), name.replace("Armor", "Armour")];
}

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const names = new Map<Stat, string[]>();
  for (const [group, rows] of Object.entries(STAT_NAMES)) {
    for (const [key, [spellings, max]] of Object.entries(rows)) {
      names.set({ group: group as StatGroup, key, label: firstName(spellings), max }, spellings.split(","));
    }
  }
  for (const { key, label } of vocabulary.skills) names.set({ group: "skills", key, label, max: MOST.rating }, [label]);
  const stats = [...names.keys()];
  return {
    ...vocabulary,
    stats,
    findStat: finder(stats, (stat) => names.get(stat) ?? []),
    findEntry: finder(vocabulary.entries, entryNames),
  };
}
