/** A printed chart: each row holds for keys up to and including its first number. */
export type Chart<Value> = readonly [ChartRow<Value>, ...ChartRow<Value>[]];
type ChartRow<Value> = readonly [upTo: number, value: Value];

/** Reads a chart. A key off either end takes the nearest row. */
export function lookUp<Value>(chart: Chart<Value>, key: number): Value {
  const row = chart.find(([upTo]) => key <= upTo) ?? chart.at(-1) ?? chart[0];
  return row[1];
}

/** Guards the rules that macros can call, where a stray string or NaN would give a wrong answer in silence. */
export function requireWhole(values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    if (!Number.isSafeInteger(value)) throw new RangeError(`${name} must be a whole number, not ${String(value)}`);
  }
}

/** The same guard for a name that picks a row or a column. */
export function requireOneOf(choices: readonly string[], values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    if (!choices.includes(value)) throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${value}`);
  }
}
