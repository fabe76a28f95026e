/** `foundry.data.fields` */
export { ArrayField, SetField } from "./array-fields";
export { ObjectField, SchemaField, TypedObjectField } from "./object-fields";
export { DataField } from "./data-field";
export { EmbeddedDataField } from "./embedded-data-field";
export {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  StringField,
} from "./simple-fields";
