import { cpus, loadavg } from "node:os";
import type { Reporter, TestCase } from "@playwright/test/reporter";
import type { Figure } from "./figures";

const amount = (value: number, unit: string) => `${Number(value.toPrecision(3))} ${unit}`.trim();

/** Prints every figure beside its target. */
export default class Report implements Reporter {
  readonly #figures: Figure[] = [];

  onTestEnd({ annotations }: TestCase): void {
    const figures = annotations.filter(({ type }) => type === "figure");
    this.#figures.push(...figures.map(({ description }) => JSON.parse(description)));
  }

  onEnd(): void {
    const rows = [
      ["Measure", "Result", "At most", "", ""],
      ...this.#figures.map(({ measure, value, target, unit, note = "" }) => [
        measure,
        amount(value, unit),
        amount(target, unit),
        value <= target ? "holds" : "MISSES",
        note,
      ]),
    ];
    const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
    const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(width(column))).join("  "));
    const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
    console.log(`\n${lines.map((line) => line.trimEnd()).join("\n")}\n\nOn the practice table, with ${machine}`);
  }
}
