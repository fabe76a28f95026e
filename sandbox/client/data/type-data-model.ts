import type { Data } from "../../protocol";
import type { User } from "../common/classes";
import type { SchemaField } from "./object-fields";
import { DataModel } from "./data-model";

/** The `system` data of one document sub-type. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: User): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: User): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: User): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
