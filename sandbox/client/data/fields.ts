/** `foundry.data.fields` */
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields";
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
