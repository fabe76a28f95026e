import type { Data } from "../../protocol";
import { isPlainObject } from "../common/objects";
import { DataField, throwFailures, type FieldContext } from "./data-field";
import type { DataModel } from "./data-model";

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

  protected override _cleanType(list: unknown[], options: FieldContext): unknown[] {
    return list.map((entry) => this.element.clean(entry, options));
  }

  protected override _validateType(list: unknown, options: FieldContext): void {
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
