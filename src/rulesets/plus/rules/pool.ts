/** A pool's size is counted in steps of half a die: two steps are a d6, and an odd one is a d3. */
import { requireWhole } from "../../../core/rules/chart";
import { sum } from "../../../core/rules/parts";

export const STEPS_PER_DIE = 2;

/** The most dice in one characteristic or skill. */
export const MAX_DICE = 30;

/** The most dice in one roll. */
export const MAX_POOL = 50;

export interface Die {
  sides: number;
  face: number;
}

export function stepsOf(dice: number): number {
  return dice * STEPS_PER_DIE;
}

export function wholeDice(steps: number): number {
  return Math.floor(steps / STEPS_PER_DIE);
}

/** The sides of each die in a pool. */
export function sidesOf(steps: number): number[] {
  requireWhole({ steps });
  if (steps < 0 || steps > stepsOf(MAX_POOL)) throw new RangeError(`A pool holds 0 to ${MAX_POOL} dice.`);
  return [...Array<number>(wholeDice(steps)).fill(6), ...(steps % STEPS_PER_DIE ? [3] : [])];
}

/** Such as "2d6+1d3". */
export function notation(steps: number): string {
  requireWhole({ steps });
  const terms = [wholeDice(steps) && `${wholeDice(steps)}d6`, steps % STEPS_PER_DIE && "1d3"];
  return terms.filter(Boolean).join("+") || "0d6";
}

export function totalOf(dice: readonly Die[]): number {
  return sum(dice.map(({ face }) => face));
}

/** Ours: the dice that show the same number as another. */
export function fateDice(dice: readonly Die[]): Die[] {
  return dice.filter((die) => dice.filter(({ face }) => face === die.face).length > 1);
}
