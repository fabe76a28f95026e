import type { Data } from "../../protocol";
import { deepClone } from "../common/objects";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: EvaluateOptions = {}): this | Promise<this> {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key) as unknown]));
    return deepClone({ class: name, options: this.options, evaluated: this._evaluated, ...attributes });
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor({ number, options }: { number: number; options?: Data }) {
    super({ options });
    this.number = Number(number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor({ operator, options }: { operator: string; options?: Data }) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}
