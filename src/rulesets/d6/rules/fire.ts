/** Rates of fire. */
import { requireWhole } from "../../../core/rules/chart";
import { DIE } from "./die-code";

export const RATES = ["single", "semi", "auto"] as const;
export type Rate = (typeof RATES)[number];

/** Aimed shots, each an action of its own. */
export const SHOTS_A_ROUND: Record<Rate, number> = { single: 1, semi: 4, auto: 4 };

export const BURST_SHOTS = { least: 5, most: 15 };

export const TRIPODS = ["", "light", "medium", "heavy"] as const;
export type Tripod = (typeof TRIPODS)[number];

/** Ruling 8: in pips, for a burst from a weapon that is off its tripod. */
export const TRIPOD_PENALTIES: Record<Tripod, { hit: number; damage: number }> = {
  "": { hit: 0, damage: 0 },
  light: { hit: -1 * DIE, damage: 0 },
  medium: { hit: -2 * DIE, damage: -2 * DIE },
  heavy: { hit: -3 * DIE, damage: -3 * DIE },
};

export interface Burst {
  shots: number;
  /** In metres. */
  arc: number;
  reactions?: number;
}

/** Ruling 7: the pips that a burst adds to both its attack and its damage. */
export function autofireModifier({ shots, arc, reactions = 0 }: Burst): number {
  requireWhole({ shots, reactions });
  const { least, most } = BURST_SHOTS;
  if (shots < least || shots > most) throw new RangeError(`A burst is ${least} to ${most} shots, not ${shots}.`);
  if (!Number.isFinite(arc) || arc < 0) throw new RangeError(`An arc is 0 metres or more, not ${String(arc)}.`);
  if (reactions < 0) throw new RangeError(`Reactions cannot number ${reactions}.`);
  return shots - (Math.ceil(arc) + reactions) * DIE;
}

/** Ruling 7: which targets are hit, given each one's result points. Too few shots go to the best hits. */
export function hitsAmong(resultPoints: readonly number[], shots: number): boolean[] {
  const best = [...resultPoints.entries()].sort(([, a], [, b]) => b - a).slice(0, shots);
  return resultPoints.map((points, index) => points >= 0 && best.some(([place]) => place === index));
}
