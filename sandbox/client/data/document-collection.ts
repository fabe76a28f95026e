import type { Source } from "../../protocol";
import type { Classes, ClientDocument } from "../common/classes";
import { Collection } from "../common/collection";
import { deepClone } from "../common/objects";
import { getDocumentClass } from "../game/config";
import type { RenderedApp } from "../game/interface";

/** Documents built from a list of stored sources. A source that fails validation is set aside, never lost. */
export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  _source: Source[] = [];
  readonly invalidDocumentIds = new Set<string>();
  readonly apps: RenderedApp[] = [];

  constructor(
    readonly documentName: string,
    readonly model: ClientDocument | null = null,
  ) {
    super();
  }

  get documentClass(): Classes["ClientDocument"] {
    return getDocumentClass(this.documentName);
  }

  /** Where its documents live. */
  protected get context(): { parent?: ClientDocument | null; pack?: string } {
    return { parent: this.model };
  }

  get documentsByType(): Record<string, T[]> {
    return Object.fromEntries(this.documentClass.TYPES.map((type) => [type, this.filter((doc) => doc.type === type)]));
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): T | undefined {
    return invalid && id && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.invalidDocumentIds.has(id) ? this._source.find(({ _id }) => _id === id) : undefined;
    if (!source && strict) throw new Error(`${this.documentName} ${id} is not in the set of invalid ids.`);
    return source && (new this.documentClass(deepClone(source), { ...this.context, strict: false }) as T);
  }

  /** Take a new list of sources. Documents that remain keep their identity. */
  load(sources: Source[]): void {
    this._source = sources;
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.#forget(id);
    for (const source of sources) this.build(source);
  }

  /** Make the document for a source, or bring the existing one up to date with it. */
  build(source: Source): void {
    const existing = super.get(source._id);
    if (existing) {
      Reflect.set(existing, "_source", this.documentClass.cleanData(source));
      existing._initialize();
      return;
    }
    try {
      this.set(source._id, new this.documentClass(source, this.context) as T);
      this.invalidDocumentIds.delete(source._id);
    } catch (error) {
      if (!this.invalidDocumentIds.has(source._id)) console.warn(`${this.documentName} ${source._id}:`, error);
      this.invalidDocumentIds.add(source._id);
    }
  }

  add(source: Source): void {
    this._source.push(source);
    this.build(source);
  }

  remove(id: string): void {
    const index = this._source.findIndex(({ _id }) => _id === id);
    if (index >= 0) this._source.splice(index, 1);
    this.#forget(id);
  }

  render(force = false, context: object = {}): void {
    for (const app of this.apps) app.render({ ...context, force });
  }

  #forget(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
  }
}
