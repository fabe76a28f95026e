import { marked } from "marked";
import { isData, merge, type Data } from "../data";
import { SYSTEM_ID } from "../project";
import { COLLECTIONS } from "./hierarchy";
import type { PackSource } from "./sources";

/** The entry that `from: pack/Name` names, remembering where it came from as a dragged copy would. */
function copyOf(reference: string, collection: string, packs: PackSource[], trail: string[]): Data {
  if (trail.includes(reference)) throw new Error(`"from: ${reference}" leads back to itself.`);
  const pack = packs.find(({ name }) => reference.startsWith(`${name}/`));
  const [entry, twin] = pack?.entries.filter(({ data }) => reference === `${pack.name}/${String(data.name)}`) ?? [];
  if (!pack || !entry) throw new Error(`"from: ${reference}" names no entry. Write it as pack/Name.`);
  if (twin) throw new Error(`"from: ${reference}" names more than one entry.`);
  if (COLLECTIONS[pack.type] !== collection)
    throw new Error(`"from: ${reference}" does not belong among ${collection}.`);

  const compendiumSource = `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${String(entry.data._id)}`;
  const copy = expandShorthand(entry.data, collection, packs, [...trail, reference]);
  return merge(copy, { folder: null, _stats: { compendiumSource } });
}

/** A token's `from` names an actor, whose prototype token it copies. */
function tokenOf(reference: string, packs: PackSource[]): Data {
  const { name, prototypeToken } = copyOf(reference, "actors", packs, []);
  return { name, ...(isData(prototypeToken) && prototypeToken) };
}

/** Turns the source-only keys `from`, `icon` and `markdown` into Foundry's own fields. */
export function expandShorthand(source: Data, collection: string, packs: PackSource[], trail: string[] = []): Data {
  const { from, icon, markdown, ...fields } = source;
  if (typeof icon === "string") fields.img = `systems/${SYSTEM_ID}/icons/${icon}.svg`;
  if (typeof markdown === "string") {
    const text = isData(fields.text) ? fields.text : {};
    fields.type = "text";
    fields.text = { ...text, format: 1, content: marked.parse(markdown, { async: false }) };
  }
  if (from === undefined) return fields;
  if (typeof from !== "string") throw new Error(`Write "from" as pack/Name.`);
  return merge(collection === "tokens" ? tokenOf(from, packs) : copyOf(from, collection, packs, trail), fields);
}
