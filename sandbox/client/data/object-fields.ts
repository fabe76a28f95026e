import type { Data } from "../../protocol";
import { deepClone, isPlainObject } from "../common/objects";
import { DataField, throwFailures, type FieldContext } from "./data-field";

function mapValues(object: unknown, transform: (value: unknown, key: string) => unknown): unknown {
  if (!object) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected override _emptyValue(source?: Data): unknown {
    return this.clean({}, { source });
  }

  protected override _cast(value: unknown): unknown {
    if (isPlainObject(value)) return value;
    return (value as { toObject?(): Data }).toObject?.() ?? {};
  }

  protected override _validateType(value: unknown, _options: FieldContext): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }
}

export class SchemaField extends ObjectField {
  declare fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = {};
    this.extendFields(fields);
  }

  override get children(): DataField[] {
    return this.values();
  }

  extendFields(fields: Record<string, DataField>): void {
    for (const [name, field] of Object.entries(fields)) this._adopt(field, name);
    Object.assign(this.fields, fields);
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override initialize(value: Data | null, model: object): unknown {
    return value && mapValues(this.fields, (field, name) => (field as DataField).initialize(value[name], model));
  }

  override toObject(value: Data | null): unknown {
    return value && mapValues(this.fields, (field, name) => (field as DataField).toObject(value[name]));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) for (const [name, field] of this.entries()) field.migrateSource(source, value[name]);
  }

  protected override _cleanType(data: Data, { source = data }: FieldContext): Data {
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.entries()) data[name] = field.clean(data[name], { source });
    return data;
  }

  protected override _validateType(data: Data, { source = data }: FieldContext): void {
    super._validateType(data, {});
    throwFailures(this.entries().map(([name, field]) => [name, field.validate(data[name], { source })]));
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this._adopt(element, "element");
    this.element = element;
  }

  override get children(): DataField[] {
    return [this.element];
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  override initialize(value: unknown, model: object): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  protected override _cleanType(data: Data, options: FieldContext): Data {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    for (const [key, value] of Object.entries(data)) {
      if (validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(value, options);
    }
    return data;
  }

  protected override _validateType(data: Data, options: FieldContext): void {
    super._validateType(data, options);
    throwFailures(Object.entries(data).map(([key, value]) => [key, this.element.validate(value, options)]));
  }
}
