import { sidesOf, STEPS_PER_DIE, wholeDice } from "./pool";

/** The chance of each total, by index. */
export type Distribution = readonly number[];

/** The ways that the faces dealt so far can have fallen. */
interface Branch {
  /** The d6 that show a higher face. */
  left: number;
  /** The d6 that match nothing. */
  alone: number;
  d3Matches: boolean;
  totals: number[];
}

function addInto(target: number[], source: Distribution, shift: number, weight: number): void {
  while (target.length < source.length + shift) target.push(0);
  for (let total = 0; total < source.length; total++) {
    target[total + shift] = (target[total + shift] ?? 0) + (source[total] ?? 0) * weight;
  }
}

function convolve(a: Distribution, b: Distribution): number[] {
  const result: number[] = [];
  b.forEach((chance, total) => chance && addInto(result, a, total, chance));
  return result;
}

function remembered(work: (steps: number) => Distribution): (steps: number) => Distribution {
  const known: Distribution[] = [];
  return (steps) => (known[steps] ??= work(steps));
}

/** A pool as it falls. */
export const plainTotals: (steps: number) => Distribution = remembered((steps) => {
  const sides = sidesOf(steps).at(-1);
  if (!sides) return [1];
  return convolve(plainTotals(steps - (sides === 6 ? STEPS_PER_DIE : 1)), [0, ...Array<number>(sides).fill(1 / sides)]);
});

/** Settles how many d6 show this face. Each that is left shows it or a higher one. */
function deal(branches: Iterable<Branch>, face: number, d3Face: number): Branch[] {
  const next = new Map<number, Branch>();
  const chance = 1 / (7 - face);
  for (const branch of branches) {
    let ways = 1;
    for (let count = 0; count <= branch.left; count++) {
      const left = branch.left - count;
      const weight = ways * chance ** count * (1 - chance) ** left;
      ways *= left / (count + 1);
      if (!weight) continue;
      const alone = branch.alone + Number(count === 1 && face !== d3Face);
      const d3Matches = branch.d3Matches || (count > 0 && face === d3Face);
      const key = (left * 7 + alone) * 2 + Number(d3Matches);
      const merged = next.get(key) ?? { left, alone, d3Matches, totals: [] };
      addInto(merged.totals, branch.totals, count * face, weight);
      next.set(key, merged);
    }
  }
  return [...next.values()];
}

/** A pool whose Fate Dice are rolled again and added. */
export const fateTotals = remembered((steps) => {
  const d6 = wholeDice(steps);
  const d3Faces = sidesOf(steps).includes(3) ? [1, 2, 3] : [0];
  const result: number[] = [];
  for (const d3Face of d3Faces) {
    let branches: Branch[] = [{ left: d6, alone: 0, d3Matches: false, totals: [1] }];
    for (let face = 1; face <= 6; face++) branches = deal(branches, face, d3Face);
    for (const { alone, d3Matches, totals } of branches) {
      const again = plainTotals((d6 - alone) * STEPS_PER_DIE + Number(d3Matches));
      addInto(result, convolve(totals, again), d3Face, 1 / d3Faces.length);
    }
  }
  return result;
});
