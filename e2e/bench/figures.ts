import { test } from "@playwright/test";

export interface Figure {
  measure: string;
  value: number;
  /** The most that it should be. */
  target: number;
  unit: string;
  note?: string;
}

export const FRAME_MS = 1000 / 60;

/** A figure that misses its target is reported, and fails nothing. */
export function record(figure: Figure): void {
  test.info().annotations.push({ type: "figure", description: JSON.stringify(figure) });
}

/** In milliseconds. On a busy machine the best is the nearer to the truth. */
export interface Timing {
  first: number;
  median: number;
  best: number;
}

const [WARM_UPS, SAMPLES] = [3, 15];

/** The timers take turns, so that a busy moment on the machine slows them all alike. */
export async function time(...timers: (() => Promise<number>)[]): Promise<Timing[]> {
  const samples = timers.map((): number[] => []);
  for (let turn = 0; turn < WARM_UPS + SAMPLES; turn++) {
    for (const [index, timer] of timers.entries()) samples[index].push(await timer());
  }
  return samples.map((times) => {
    const sorted = times.slice(WARM_UPS).sort((a, b) => a - b);
    return { first: times[0], median: sorted[Math.floor(SAMPLES / 2)], best: sorted[0] };
  });
}

export function recordTime(measure: string, target: number, [{ first, median, best }]: Timing[]): void {
  record({ measure, value: median, target, unit: "ms", note: `best ${best.toFixed(1)}, first ${first.toFixed(1)}` });
}

export function recordRatio(measure: string, target: number, [small, large]: Timing[]): void {
  const times = `${large.median.toFixed(1)} ms against ${small.median.toFixed(1)}`;
  const note = `${times}; of the best, ${(large.best / small.best).toFixed(2)} times`;
  record({ measure, value: large.median / small.median, target, unit: "times", note });
}
