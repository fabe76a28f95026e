/** The names that this world knows. */
import { SYSTEM_ID } from "../../../../core/foundry/names";
import { allSkills } from "../../data/skills";
import {
  type BlockItem,
  ITEM_TYPES,
  type ItemSystem,
  type ItemType,
  type Vocabulary,
} from "../../rules/stat-block/types";

const PACKS = ["weapons", "armor", "advantages", "compensations"];

export interface WorldVocabulary extends Vocabulary {
  /** Each entry's picture, by its UUID. */
  images: Map<string, string | null>;
}

/** Stored values, so that no effect is written into a block. */
export function blockItem(item: Item.Implementation): BlockItem {
  const source = item.pack && !item.parent ? item.uuid : item._stats.compendiumSource;
  const system = item.toObject().system as ItemSystem;
  return { type: item.type as ItemType, name: item.name, system, ...(source && { source }) };
}

export async function worldVocabulary(): Promise<WorldVocabulary> {
  const packs = await Promise.all(PACKS.map(async (name) => game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()));
  const items = packs.flat().filter((item) => item instanceof Item) as Item.Implementation[];
  const blank = (type: ItemType): ItemSystem =>
    blockItem(new Item.implementation({ type, name: type } as Item.CreateData)).system;
  return {
    skills: allSkills(),
    entries: items.map(blockItem),
    blanks: Object.fromEntries(ITEM_TYPES.map((type) => [type, blank(type)])) as Vocabulary["blanks"],
    images: new Map(items.map(({ uuid, img }) => [uuid, img])),
  };
}
