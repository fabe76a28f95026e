import type { Margins } from "./check";
import { type Distribution, fateTotals } from "./distribution";
import { stepsOf } from "./pool";

export interface Opposition {
  /** What the roll's dice must reach or beat: the other side's number, less this side's modifiers. */
  number: number;
  opposed: boolean;
  /** The other side's dice, if it has yet to roll. */
  totals?: Distribution;
}

export interface Odds {
  /** Significant ones included. */
  success: number;
  significantSuccess: number;
  completeFailure: number;
}

/**
 * The chances that `own` comes to at least `least` more than `theirs`, and that it does not. Each is summed from its own
 * end, since sums drift and a certainty must not show as 99.9%.
 */
function split(own: Distribution, theirs: Distribution, least: number): { reaches: number; misses: number } {
  let [reaches, misses] = [0, 0];
  let [below, above] = [0, 0];
  for (let total = 0, next = 0; total < theirs.length; total++) {
    while (next < own.length && next < total + least) below += own[next++] ?? 0;
    misses += below * (theirs[total] ?? 0);
  }
  for (let total = theirs.length - 1, next = own.length - 1; total >= 0; total--) {
    while (next >= 0 && next >= total + least) above += own[next--] ?? 0;
    reaches += above * (theirs[total] ?? 0);
  }
  return { reaches: reaches / (reaches + misses), misses: misses / (reaches + misses) };
}

export function checkOdds(own: Distribution, { number, opposed, totals = [1] }: Opposition, margins: Margins): Odds {
  return {
    success: split(own, totals, number + Number(opposed)).reaches,
    significantSuccess: split(own, totals, number + margins.significant).reaches,
    completeFailure: split(own, totals, number - margins.complete + 1).misses,
  };
}

export function chanceOfReaching(totals: Distribution, least: number): number {
  return split(totals, [1], least).reaches;
}

/** The chance that these dice, with their compulsory Fate Dice, stay below the hash marks. */
export function improvementOdds(dice: number, marks: number): number {
  return split(fateTotals(stepsOf(dice)), [1], marks).misses;
}
