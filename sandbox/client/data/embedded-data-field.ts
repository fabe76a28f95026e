import type { Data } from "../../protocol";
import { isPlainObject } from "../common/objects";
import { SchemaField } from "./object-fields";
import type { DataModel } from "./data-model";

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: Data | null, parent: DataModel): unknown {
    return value && new this.model(value, { parent, strict: false });
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}
