import type { Data } from "../../protocol";
import { deepClone } from "../common/objects";

export interface FieldContext {
  /** The whole record that a value belongs to. */
  source?: Data;
}

export function throwFailures(failures: [string | number, Error | undefined][]): void {
  const reasons = failures.flatMap(([key, failure]) => (failure ? [`${key}: ${failure.message}`] : []));
  if (reasons.length > 0) throw new Error(reasons.join("; "));
}

export class DataField {
  declare options: Data;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  constructor(options: Data = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries((this.constructor as typeof DataField)._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "", validationError: "is invalid" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The fields directly inside this one. */
  get children(): DataField[] {
    return [];
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue(source) : undefined;
  }

  /** Cast a value to the field's type and bring it within the field's limits. Objects are cleaned in place. */
  clean(value: unknown, options: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  /** The reason why a value is invalid, if it is. */
  validate(value: unknown, options: FieldContext = {}): Error | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const own = this.options.validate as ((value: unknown, options: FieldContext) => unknown) | undefined;
      if (this._validateType(value, options) === false || own?.(value, options) === false) {
        throw new Error(String(Reflect.get(this, "validationError")));
      }
      return undefined;
    } catch (error) {
      return error as Error;
    }
  }

  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  migrateSource(_source: Data, _value: unknown): void {}

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  protected _adopt(child: DataField, name: string): void {
    if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (child.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
    Object.assign(child, { name, parent: this });
  }

  protected _emptyValue(_source?: Data): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: FieldContext): unknown {
    return value;
  }

  protected _validateType(_value: unknown, _options: FieldContext): boolean | void {}
}
