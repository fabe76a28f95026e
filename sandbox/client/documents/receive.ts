import type { Data, Source, TakenWrite } from "../../protocol";
import type { Actor, ClientDocument, TokenDocument } from "../common/classes";
import { applyChanges } from "../common/changes";
import { embeddedField } from "../common/hierarchy";
import { Hooks } from "../common/hooks";
import { deepClone } from "../common/objects";
import { fromKeyForm } from "../common/operators";
import { reportError } from "../common/problems";
import type { DocumentCollection } from "../data/document-collection";
import { game } from "../game/game";
import { loadedAt } from "../game/uuid";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function collectionOf(
  documentName: string,
  parent: ClientDocument | null,
  pack: unknown,
): DocumentCollection | undefined {
  if (parent?.documentName === "Token") return undefined;
  if (parent) return parent.getEmbeddedCollection(documentName);
  return typeof pack === "string" ? game.packs.get(pack) : game.collections.get(documentName);
}

export function findDocument(
  name: string,
  parent: ClientDocument | null,
  id: string,
  pack: unknown,
): ClientDocument | undefined {
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  return collectionOf(name, parent, pack)?.get(id, { invalid: true });
}

/** A document and its ancestors, up to the actor: a token is not told of its actor's items. */
function lineage(doc: ClientDocument | null): ClientDocument[] {
  if (!doc || doc.documentName === "Token") return [];
  return [doc, ...lineage(doc.parent)];
}

function guarded(where: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    reportError(where, error);
  }
}

function store({ action, documentName, options }: TakenWrite, entry: Source, parent: ClientDocument | null): void {
  const collection = collectionOf(documentName, parent, options.pack);
  if (!collection) return (parent as TokenDocument).rebuildActor();
  if (action === "create") return collection.add(deepClone(entry));
  if (action === "delete") return collection.remove(entry._id);
  const source = collection._source.find(({ _id }) => _id === entry._id);
  if (source) collection.build(applyChanges(source, entry, documentName) as Source);
}

function announce({ action, documentName, userId }: TakenWrite, doc: ClientDocument, data: Data, options: Data): void {
  guarded(`${documentName}#_on${VERBS[action]}`, () => {
    if (action === "delete") doc._onDelete(options, userId);
    else doc[`_on${VERBS[action]}`](data, options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, doc, ...(action === "update" ? [data] : []), options, userId);
}

/** Every client's half of a write that the server has taken: store it, prepare again, then tell whoever listens. */
export function receiveWrite(write: TakenWrite): ClientDocument[] {
  const { action, documentName, entries, userId } = write;
  const parent = loadedAt(write.parentUuid);
  if (write.parentUuid && !parent) return [];
  const options = { ...write.options, parent };
  const ancestors = lineage(parent);
  const field = ancestors[0] ? embeddedField(ancestors[0].documentName, documentName) : "";
  const data = entries.map(fromKeyForm);
  const payload = action === "delete" ? entries.map(({ _id }) => _id) : data;
  const find = (): (ClientDocument | undefined)[] =>
    entries.map(({ _id }) => findDocument(documentName, parent, _id, write.options.pack));
  const tellAncestors = (when: "pre" | "on", ...event: unknown[]): void => {
    const method = `_${when}${VERBS[action]}DescendantDocuments` as "_preCreateDescendantDocuments";
    for (const ancestor of ancestors) guarded(method, () => ancestor[method](parent, field, ...event, options, userId));
  };

  tellAncestors("pre", payload);
  const doomed = action === "delete" ? find() : null;
  if (write.token) (loadedAt(write.token.uuid) as TokenDocument)._source.delta = write.token.delta;
  for (const entry of entries) store(write, entry, parent);
  ancestors.at(-1)?.reset();

  const found = doomed ?? find();
  const documents = found.filter((doc) => doc !== undefined);
  for (const root of parent ? ancestors.slice(-1) : documents) {
    if (root.documentName === "Actor" && !root.parent && !root.pack) (root as Actor).rebuildTokenActors();
  }
  for (const [index, doc] of found.entries()) if (doc) announce(write, doc, data[index] as Data, options);
  tellAncestors("on", documents, payload);
  if (!parent && write.options.render !== false) collectionOf(documentName, null, write.options.pack)?.render();
  return documents;
}
