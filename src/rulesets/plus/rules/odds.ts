import { sum } from "../../../core/rules/parts";
import { type Grade, gradeOf, type Margins } from "./check";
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

/** Sums of chances drift; a certainty must not show as 99.9%. */
function share(part: number, rest: number): number {
  return part / (part + rest);
}

export function checkOdds(own: Distribution, { number, opposed, totals = [1] }: Opposition, margins: Margins): Odds {
  const chances: Record<Grade, number> = {
    significantSuccess: 0,
    success: 0,
    failure: 0,
    completeFailure: 0,
    toxic: 0,
  };
  totals.forEach((theirChance, theirs) => {
    if (!theirChance) return;
    own.forEach((chance, total) => {
      chances[gradeOf(total - theirs - number, opposed, margins)] += chance * theirChance;
    });
  });
  const { significantSuccess, success, failure, completeFailure } = chances;
  return {
    success: share(significantSuccess + success, failure + completeFailure),
    significantSuccess: share(significantSuccess, success + failure + completeFailure),
    completeFailure: share(completeFailure, significantSuccess + success + failure),
  };
}

/** The chance that these dice, with their compulsory Fate Dice, stay below the hash marks. */
export function improvementOdds(dice: number, marks: number): number {
  const totals = fateTotals(stepsOf(dice));
  return share(sum(totals.slice(0, marks)), sum(totals.slice(marks)));
}
