import type { Data, Source } from "../../protocol";
import type { ClientDocument } from "../common/classes";
import { randomID } from "../common/helpers";
import { isPlainObject } from "../common/objects";
import { getDocumentClass } from "../game/config";
import { DocumentCollection } from "./document-collection";
import { DataField } from "./data-field";
import { DataModel } from "./data-model";

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  toObject(source = true): Data[] {
    return this.map((child) => child.toObject(source));
  }
}

/** Each child validates itself when it is built, so that a bad item does not take its actor with it. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: () => [] });
  }

  override initialize(sources: Source[], parent: ClientDocument): EmbeddedCollection {
    const collection = (parent.collections[this.name as string] ??= new EmbeddedCollection(this.documentName, parent));
    collection.load(sources);
    return collection;
  }

  override toObject(collection: EmbeddedCollection): Data[] {
    return collection.toObject(false);
  }

  protected override _cast(value: unknown): Data[] {
    const list = [...(value as Iterable<unknown>)];
    return list.map((child) => (child instanceof DataModel ? child.toObject() : child)).filter(isPlainObject);
  }

  protected override _cleanType(sources: Data[]): Data[] {
    const type = getDocumentClass(this.documentName);
    for (const source of sources) type.cleanData(type.migrateDataSafe(source))._id ??= randomID();
    return sources;
  }
}
