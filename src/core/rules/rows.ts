/** Follows the rows of a stored list, which have no ids, through edits, additions and removals. */
import { same } from "./same";

/** For each row of `after`, its index in `before`, or -1 for a new one. Rows keep their order. */
export function origins<Row extends object>(before: readonly Row[], after: readonly Row[]): number[] {
  // The best total likeness of the rows from each pair of indices on.
  const best = Array.from({ length: before.length + 1 }, () => Array<number>(after.length + 1).fill(0));
  const from = (i: number, j: number): number => best[i]?.[j] ?? 0;
  const paired = (i: number, j: number): number => likeness(before[i] ?? {}, after[j] ?? {}) + from(i + 1, j + 1);
  for (let i = before.length - 1; i >= 0; i--) {
    const line = best[i] ?? [];
    for (let j = after.length - 1; j >= 0; j--) line[j] = Math.max(paired(i, j), from(i + 1, j), from(i, j + 1));
  }
  const found = after.map(() => -1);
  for (let i = 0, j = 0; i < before.length && j < after.length;) {
    if (from(i, j) === paired(i, j)) found[j++] = i++;
    else if (from(i, j) === from(i + 1, j)) i++;
    else j++;
  }
  return found;
}

/** Any two rows may be one that was edited, but an unchanged row outweighs many such guesses. */
function likeness(a: object, b: object): number {
  const others = new Map(Object.entries(b));
  const fields = Object.entries(a);
  const shared = fields.filter(([key, value]) => same(value, others.get(key))).length;
  return shared === fields.length ? 1000 : 1 + shared;
}

/** Gives each row a key that stays with it while other rows come and go. */
export class RowKeys<Row extends object> {
  #known: { key: number; row: Row }[] = [];
  #next = 0;
  #leaving = -1;

  of(rows: readonly Row[]): number[] {
    const known = this.#known.filter(({ key }) => key !== this.#leaving || rows.length >= this.#known.length);
    const found = origins(
      known.map(({ row }) => row),
      rows,
    );
    this.#known = rows.map((row, index) => ({ key: known[found[index] ?? -1]?.key ?? this.#next++, row: { ...row } }));
    return this.#known.map(({ key }) => key);
  }

  /** Of two equal rows, nothing else tells which one went. */
  expectRemoval(key: number): void {
    this.#leaving = key;
  }
}
