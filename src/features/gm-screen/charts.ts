/** The charts under the party, and help in writing their rows. */
import { numeral } from "../../core/foundry/i18n";
import type { Chart } from "../../core/rules/chart";

export type Cell = string | number;

/** The first cell of each row is its heading. */
export interface ChartView {
  title: string;
  columns?: Cell[];
  rows: Cell[][];
  note?: string;
  /** It takes the page's whole width. */
  wide?: boolean;
  /** Its cells are sentences, which wrap. */
  prose?: boolean;
}

export interface ChartPage {
  /** On its tab. */
  label: string;
  charts: ChartView[];
}

export const NOTHING = "–";

export function span(from: number, to: number): string {
  if (to === Infinity) return `${numeral(from)}+`;
  return from === to ? numeral(from) : `${numeral(from)}–${numeral(to)}`;
}

/** Each row of a chart with the keys that it holds for, the first starting at `lowest`. */
export function spansOf<Value>(chart: Chart<Value>, lowest: number): [keys: string, value: Value][] {
  return chart.map(([upTo, value], index) => [span((chart[index - 1]?.[0] ?? lowest - 1) + 1, upTo), value]);
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}
