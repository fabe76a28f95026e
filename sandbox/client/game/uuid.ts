import type { Source } from "../../protocol";
import type { ClientDocument, CompendiumCollection, TokenDocument } from "../common/classes";
import { embeddedIn } from "../common/hierarchy";
import type { DocumentCollection } from "../data/document-collection";
import { game } from "./game";

export interface IndexEntry extends Source {
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

export interface ParsedUuid {
  uuid: string;
  collection: DocumentCollection | undefined;
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  /** Alternating document names and ids, below the primary document. */
  embedded: string[];
}

type MaybeUuid = string | null | undefined;
type Options = { relative?: ClientDocument; strict?: boolean };

function absolute(uuid: string, relative?: ClientDocument): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  const isSibling = uuid.split(".").length === 2;
  return (isSibling ? relative.uuid.replace(/\.[^.]+$/, "") : relative.uuid) + uuid;
}

export function parseUuid(given: MaybeUuid, { relative }: Options = {}): ParsedUuid | null {
  if (typeof given !== "string" || given === "") return null;
  const uuid = absolute(given, relative);
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const pack = game.packs.get(packId);
  if (pack && parts.length % 2 === 1) parts.unshift(pack.documentName);
  const [name, documentId, ...embedded] = parts;
  const [type, id] = parts.slice(-2);
  const primary = embedded.length > 0 ? [name, documentId] : [];
  const collection = packId ? pack : game.collections.get(name);
  return { uuid, collection, type, id, primaryType: primary[0], primaryId: primary[1], documentId, embedded };
}

function descend(doc: ClientDocument | null | undefined, [name, id = "", ...rest]: string[]): ClientDocument | null {
  if (!doc || !name) return doc ?? null;
  if (doc.documentName === "Token" && name === "Actor") return descend((doc as TokenDocument).actor, rest);
  if (!Object.values(embeddedIn(doc.documentName)).includes(name)) return null;
  return descend(doc.getEmbeddedDocument(name, id), rest);
}

function packOf({ uuid, collection }: ParsedUuid): CompendiumCollection | undefined {
  return uuid.startsWith("Compendium.") ? (collection as CompendiumCollection | undefined) : undefined;
}

export async function fromUuid(uuid: MaybeUuid, options: Options = {}): Promise<ClientDocument | null> {
  const parsed = parseUuid(uuid, options);
  if (!parsed?.documentId) return null;
  const pack = packOf(parsed);
  if (pack && parsed.type === "Folder") return pack.folders.get(parsed.id) ?? null;
  const primary = pack ? await pack.getDocument(parsed.documentId) : parsed.collection?.get(parsed.documentId);
  return descend(primary, parsed.embedded);
}

/** The document as this client holds it, in the world or in a pack. */
export function loadedAt(uuid: MaybeUuid): ClientDocument | null {
  const parsed = parseUuid(uuid);
  return parsed && descend(parsed.collection?.get(parsed.documentId), parsed.embedded);
}

/** For a compendium document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid: MaybeUuid, options: Options = {}): ClientDocument | IndexEntry | null {
  const parsed = parseUuid(uuid, options);
  if (!parsed) return null;
  const pack = packOf(parsed);
  if (pack && parsed.embedded.length > 0) {
    if (options.strict === false) return null;
    throw new Error(`fromUuidSync cannot resolve ${parsed.uuid}, which is embedded in a compendium document.`);
  }
  const found = descend(parsed.collection?.get(parsed.documentId), parsed.embedded);
  return found ?? pack?.index.get(parsed.documentId) ?? null;
}
