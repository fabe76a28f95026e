import { isData, merge, type Data } from "../data";
import { messageOf } from "../errors";
import { COLLECTIONS, EMBEDDED, hasStats } from "./hierarchy";
import { expandShorthand } from "./shorthand";
import type { PackSource, Source } from "./sources";

export interface PackContext {
  packs: PackSource[];
  stats: Data;
}

/** Where a document sits: its collections and its parents' ids, outermost first. */
interface Place {
  collections: string[];
  ids: string[];
}

const SORT_STEP = 100_000;
const SORTED_AS_WRITTEN = ["items", "pages"];

function claimId(document: Data, taken: Set<string>): string {
  const { _id: id, name } = document;
  const label = typeof name === "string" ? `"${name}"` : "A document";
  if (typeof id !== "string" || !/^[A-Za-z0-9]{16}$/.test(id)) {
    throw new Error(`${label} needs an _id of 16 letters and digits.`);
  }
  if (taken.has(id)) throw new Error(`${label} repeats the _id ${id}. Give it one of its own.`);
  taken.add(id);
  return id;
}

function complete(source: Data, place: Place, taken: Set<string>, context: PackContext): Data {
  const collection = place.collections.at(-1) ?? "";
  const document = expandShorthand(source, collection, context.packs);
  const id = claimId(document, taken);
  const ids = [...place.ids, id];
  const within = (field: string): Place => ({ collections: [...place.collections, field], ids });

  // An adventure is one database record, with its documents inline.
  const isInline = place.collections[0] === "adventures" && place.ids.length > 0;
  if (!isInline) document._key = `!${place.collections.join(".")}!${ids.join(".")}`;
  if (hasStats(collection)) document._stats = merge(isData(document._stats) ? document._stats : {}, context.stats);

  for (const field of EMBEDDED[collection] ?? []) {
    const children = document[field] ?? [];
    if (!Array.isArray(children) || !children.every(isData)) throw new Error(`"${field}" must be a list of documents.`);
    const siblings = new Set<string>();
    document[field] = children.map((child, index) => {
      const order = SORTED_AS_WRITTEN.includes(field) ? { sort: (index + 1) * SORT_STEP } : {};
      return complete({ ...order, ...child }, within(field), siblings, context);
    });
  }
  if (collection === "tokens" && isData(document.delta)) {
    document.delta = complete({ _id: id, ...document.delta }, within("delta"), new Set(), context);
  }
  return document;
}

/** A pack's folders and entries as Foundry's compiler wants them, with every `_key` and `_stats` filled in. */
export function packDocuments(pack: PackSource, context: PackContext): Data[] {
  const entryCollection = COLLECTIONS[pack.type];
  if (!entryCollection) throw new Error(`The pack "${pack.name}" has the unknown type ${pack.type}.`);
  const folderIds = new Set(pack.folders.map(({ data }) => data._id));

  function completeAll(sources: Source[], collection: string): Data[] {
    const taken = new Set<string>();
    return sources.map(({ file, data }) => {
      try {
        const document = complete(data, { collections: [collection], ids: [] }, taken, context);
        if (typeof document.name !== "string") throw new Error(`${String(document._id)} needs a name.`);
        if (document.folder && !folderIds.has(document.folder)) {
          throw new Error(`"${document.name}" is in a folder that this pack lacks.`);
        }
        return document;
      } catch (error) {
        throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
      }
    });
  }

  return [...completeAll(pack.folders, "folders"), ...completeAll(pack.entries, entryCollection)];
}
