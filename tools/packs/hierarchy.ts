/** The database collection of each kind of pack. */
export const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Cards: "cards",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  Playlist: "playlists",
  RollTable: "tables",
  Scene: "scenes",
};

/** The lists of documents that each collection's documents hold. */
export const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  adventures: ["actors", "cards", "combats", "folders", "items", "journal", "macros", "playlists", "scenes", "tables"],
  cards: ["cards"],
  combats: ["combatants", "groups"],
  delta: ["items", "effects"],
  items: ["effects"],
  journal: ["pages", "categories"],
  playlists: ["sounds"],
  regions: ["behaviors"],
  scenes: ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "tokens", "walls"],
  tables: ["results"],
};

/** Embedded documents that have a `_stats` field. Every top-level document has one. */
const EMBEDDED_WITH_STATS = ["behaviors", "categories", "combatants", "effects", "groups", "pages", "results"];

export function hasStats(collection: string): boolean {
  return [...Object.values(COLLECTIONS), "combats", "folders", ...EMBEDDED_WITH_STATS].includes(collection);
}
