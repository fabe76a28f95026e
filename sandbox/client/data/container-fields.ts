import type { Data } from "../../protocol";
import { deepClone, isPlainObject } from "../common/objects";
import { DataField } from "./data-field";
import type { DataModel } from "./data-model";

type Options = { source?: Data };

function throwFailures(failures: [string | number, Error | undefined][]): void {
  const reasons = failures.flatMap(([key, failure]) => (failure ? [`${key}: ${failure.message}`] : []));
  if (reasons.length > 0) throw new Error(reasons.join("; "));
}

function mapValues(object: unknown, transform: (value: unknown, key: string) => unknown): unknown {
  if (!object) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model: DataModel): unknown {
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
    return (value as Partial<DataModel>).toObject?.() ?? {};
  }

  protected override _validateType(value: unknown, _options: Options): void {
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

  override initialize(value: Data | null, model: DataModel): unknown {
    return value && mapValues(this.fields, (field, name) => (field as DataField).initialize(value[name], model));
  }

  override toObject(value: Data | null): unknown {
    return value && mapValues(this.fields, (field, name) => (field as DataField).toObject(value[name]));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) for (const [name, field] of this.entries()) field.migrateSource(source, value[name]);
  }

  protected override _cleanType(data: Data, { source = data }: Options): Data {
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.entries()) data[name] = field.clean(data[name], { source });
    return data;
  }

  protected override _validateType(data: Data, { source = data }: Options): void {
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

  override initialize(value: unknown, model: DataModel): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  protected override _cleanType(data: Data, options: Options): Data {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    for (const [key, value] of Object.entries(data)) {
      if (validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(value, options);
    }
    return data;
  }

  protected override _validateType(data: Data, options: Options): void {
    super._validateType(data, options);
    throwFailures(Object.entries(data).map(([key, value]) => [key, this.element.validate(value, options)]));
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this._adopt(element, "element");
    this.element = element;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override get children(): DataField[] {
    return [this.element];
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  override initialize(value: unknown[] | null, model: DataModel): unknown {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Iterable<unknown> | null): unknown {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form gives `{0: a, 1: b}` for a list. It becomes the whole list: what it leaves out is lost. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  protected override _cleanType(list: unknown[], options: Options): unknown[] {
    return list.map((entry) => this.element.clean(entry, options));
  }

  protected override _validateType(list: unknown, options: Options): void {
    if (!Array.isArray(list)) throw new Error("must be an Array");
    if (list.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (list.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    throwFailures(list.map((entry, index) => [index, this.element.validate(entry, options)]));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown[] | null, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}
