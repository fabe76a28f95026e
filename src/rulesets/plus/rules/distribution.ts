import { sidesOf, STEPS_PER_DIE, wholeDice } from "./pool";

/** The chance of each total, by index. */
export type Distribution = readonly number[];

/** The ways that the d6 can have fallen, down to some face. */
interface Branch {
  /** The d6 that show a lower face. */
  left: number;
  /** The d6 that match nothing. */
  alone: number;
  d3Matches: boolean;
  /** By the pips that the dice show above that face, which keeps the list short. */
  pips: number[];
}

function addInto(target: number[], source: Distribution, shift: number, weight: number): number[] {
  while (target.length < source.length + shift) target.push(0);
  for (let total = 0; total < source.length; total++) {
    const chance = source[total];
    if (chance) target[total + shift] = (target[total + shift] ?? 0) + chance * weight;
  }
  return target;
}

function withDie(totals: Distribution, sides: number): number[] {
  const result: number[] = [];
  for (let face = sides; face > 0; face--) addInto(result, totals, face, 1 / sides);
  return result;
}

function remembered(work: (steps: number) => Distribution): (steps: number) => Distribution {
  const known: Distribution[] = [];
  return (steps) => (known[steps] ??= work(steps));
}

/** A pool as it falls. */
export const plainTotals: (steps: number) => Distribution = remembered((steps) => {
  const sides = sidesOf(steps).at(-1);
  return sides ? withDie(plainTotals(steps - (sides === 6 ? STEPS_PER_DIE : 1)), sides) : [1];
});

/** Settles how many of the `d6` show this face. Each that is left shows it or a lower one. */
function deal(branches: readonly Branch[], d6: number, face: number, isD3Face = false): Branch[] {
  const next: Branch[] = [];
  for (const branch of branches) {
    let ways = 1;
    for (let count = 0; count <= branch.left; count++) {
      const left = branch.left - count;
      const weight = (ways * (face - 1) ** left) / face ** branch.left;
      ways *= left / (count + 1);
      if (!weight) continue;
      const alone = branch.alone + (count === 1 && !isD3Face ? 1 : 0);
      const d3Matches = branch.d3Matches || (count > 0 && isD3Face);
      const merged = (next[(left * 7 + alone) * 2 + (d3Matches ? 1 : 0)] ??= { left, alone, d3Matches, pips: [] });
      addInto(merged.pips, branch.pips, d6 - branch.left, weight);
    }
  }
  return Object.values(next);
}

/** A pool whose Fate Dice are rolled again and added. */
export const fateTotals = remembered((steps) => {
  const d6 = wholeDice(steps);
  const d3Faces = sidesOf(steps).includes(3) ? [1, 2, 3] : [0];
  let high: Branch[] = [{ left: d6, alone: 0, d3Matches: false, pips: [1] }];
  for (const face of [6, 5, 4]) high = deal(high, d6, face);

  // The totals before the d6 are rolled again, by how many are.
  const firsts: number[][] = [];
  for (const d3Face of d3Faces) {
    let branches = high;
    for (const face of [3, 2, 1]) branches = deal(branches, d6, face, face === d3Face);
    for (const { alone, d3Matches, pips } of branches) {
      addInto((firsts[d6 - alone] ??= []), d3Matches ? withDie(pips, 3) : pips, d6 + d3Face, 1 / d3Faces.length);
    }
  }
  let totals: number[] = [];
  for (let again = d6; again >= 0; again--) totals = addInto(withDie(totals, 6), firsts[again] ?? [], 0, 1);
  return totals;
});
