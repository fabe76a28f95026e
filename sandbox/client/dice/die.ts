import type { Data } from "../../protocol";
import { missing } from "../common/problems";
import { RollTerm, type EvaluateOptions } from "./roll-term";
import { nextFace } from "./scripted";

export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  exploded?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
}

export interface DieData {
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
  options?: Data;
}

type Modifier = (this: DiceTerm, modifier: string) => unknown;

const MOST_DICE = 999;
const MOST_EXPLOSIONS = 1000;

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static MODIFIERS: Record<string, string | Modifier> = {};

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: DieData = {}) {
    super({ options });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  static compareResult(result: number, comparison: string, target: number): boolean {
    if (result === target) return comparison.includes("=");
    return comparison.includes(result < target ? "<" : ">");
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  override async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await super.evaluate(options);
    if (this.number > MOST_DICE) throw new Error(`You may not evaluate a term with more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number) await this.roll(options);
    if (options.minimize || options.maximize) return this;
    const { MODIFIERS } = this.constructor as typeof DiceTerm;
    for (const modifier of this.modifiers) {
      const command = /^[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? "";
      const handler = MODIFIERS[command] ?? missing(`dice modifier "${command}"`);
      await (typeof handler === "string" ? (Reflect.get(this, handler) as Modifier) : handler).call(this, modifier);
    }
    return this;
  }

  randomFace(): number {
    return nextFace(this.faces);
  }

  async roll({ minimize, maximize }: EvaluateOptions = {}): Promise<DieResult> {
    const extreme = minimize ? 1 : this.faces;
    const rolled = { result: minimize || maximize ? extreme : this.randomFace(), active: true };
    this.results.push(rolled);
    return rolled;
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }
}

export class Die extends DiceTerm {
  static override MODIFIERS: Record<string, string | Modifier> = {
    x: "explode",
    xo: "explodeOnce",
    k: "keep",
    kh: "keep",
    kl: "keep",
  };

  /** `x`, `x10`, `x>=5`, or `x2=10` for two explosions at most. Each adds a separate result at the end. */
  async explode(modifier: string, { recursive = true } = {}): Promise<void> {
    const [, first, comparison, second] = /xo?(\d+)?([<>=]+)?(\d+)?/i.exec(modifier) ?? [];
    const target = Number((comparison ? second : first) ?? this.faces);
    let remaining = comparison && first ? Number(first) : Infinity;
    const original = this.results.length;
    for (const [index, rolled] of this.results.entries()) {
      if (remaining === 0 || (!recursive && index >= original)) return;
      if (index > MOST_EXPLOSIONS) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      if (!rolled.active || !DiceTerm.compareResult(rolled.result, comparison ?? "=", target)) continue;
      rolled.exploded = true;
      remaining--;
      await this.roll();
    }
  }

  async explodeOnce(modifier: string): Promise<void> {
    await this.explode(modifier, { recursive: false });
  }

  keep(modifier: string): void {
    const [, direction, count = "1"] = /k([hl])?(\d+)?/i.exec(modifier) ?? [];
    const worstFirst = this.results.filter(({ active }) => active);
    worstFirst.sort((a, b) => (direction === "l" ? b.result - a.result : a.result - b.result));
    for (const rolled of worstFirst.slice(0, Math.max(worstFirst.length - Number(count), 0))) {
      Object.assign(rolled, { active: false, discarded: true });
    }
  }
}
