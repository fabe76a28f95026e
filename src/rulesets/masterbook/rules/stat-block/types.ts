export const ITEM_TYPES = ["weapon", "armor", "gear", "advantage", "compensation"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export type ActorType = "character" | "npc";

export const MARKS = ["k", "o", "knockdown", "slain"] as const;
export type Mark = (typeof MARKS)[number];

export type ItemSystem = Record<string, unknown>;

export interface BlockItem {
  type: ItemType;
  name: string;
  system: ItemSystem;
  /** The UUID of the compendium entry that it is, or was made from. */
  source?: string;
}

/** `counters` holds wounds, Life Points and skill points; `overrides` an NPC's derived numbers. */
export type StatGroup = "attributes" | "skills" | "counters" | "overrides";

/** An actor as far as text carries it. A number that the text does not give is absent. */
export interface StatBlock extends Record<StatGroup, Record<string, number>> {
  name: string;
  type: ActorType;
  concept: string;
  marks: Mark[];
  items: BlockItem[];
  /** HTML. */
  notes: string;
}

export interface Vocabulary {
  skills: readonly { key: string; label: string }[];
  entries: readonly BlockItem[];
  /** A new item's data, by type. */
  blanks: Record<ItemType, ItemSystem>;
}

export interface Stat {
  group: StatGroup;
  key: string;
  label: string;
  max: number;
}

export type Reason =
  | "unknown"
  | "ambiguous"
  | "conflict"
  | "remark"
  | "badNumber"
  | "needsDetails"
  | "badData"
  | "npcOnly"
  | "characterOnly";

/** Text that was not taken. `hint` lists what it might mean, or the numbers that would do. */
export interface Unread {
  kind: "unread";
  text: string;
  reason: Reason;
  hint: string;
}

export interface Problem extends Unread {
  line: number;
}

/** One thing that a line says, with the words that say it. */
export type Fact =
  | Unread
  | { kind: "number"; text: string; stat: Stat; value: number }
  | { kind: "name" | "concept" | "notes"; text: string; value: string }
  | { kind: "type"; text: string; value: ActorType }
  | { kind: "mark"; text: string; value: Mark }
  | { kind: "item"; text: string; item: BlockItem };

export function unread(text: string, reason: Reason = "unknown", hint = ""): Unread {
  return { kind: "unread", text, reason, hint };
}
