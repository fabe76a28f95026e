import { sum } from "../../../core/rules/parts";
import type { Characteristic } from "./characteristics";

/** Ruling 10: the cap counts penalty dice. */
export const MAX_CHALLENGE_DICE = 6;

/** The least and the most penalty dice of each. */
export const CHALLENGE_DICE = {
  limbStrength: [2, 2],
  limbReflexes: [2, 2],
  reducedSense: [1, 2],
  phobia: [1, 4],
  delusion: [1, 3],
  obsession: [1, 2],
  inTheNews: [1, 1],
  knownByFace: [2, 2],
  wanted: [3, 3],
  hunted: [4, 4],
  restrictiveJob: [1, 1],
  monitored: [2, 2],
  publicSafety: [3, 3],
  surveillance: [3, 3],
  medicated: [1, 1],
  chronic: [2, 3],
  other: [1, MAX_CHALLENGE_DICE],
} as const;

export type ChallengeType = keyof typeof CHALLENGE_DICE;
export const CHALLENGE_TYPES = Object.keys(CHALLENGE_DICE) as ChallengeType[];

export interface Challenge {
  type: ChallengeType;
  /** When it applies, or the skill that it always applies to. */
  note: string;
  dice: number;
}

const LIMBS: Partial<Record<ChallengeType, Characteristic>> = { limbStrength: "strength", limbReflexes: "reflexes" };

/** A missing limb always counts. Every other challenge counts only in its situation. */
export function isLimb({ type }: Challenge): boolean {
  return type in LIMBS;
}

export function penaltyDice(challenges: readonly Challenge[]): number {
  return sum(challenges.map(({ dice }) => dice));
}

export function limbPenalty(challenges: readonly Challenge[], characteristic: Characteristic): number {
  return penaltyDice(challenges.filter(({ type }) => LIMBS[type] === characteristic));
}

export interface Rewards {
  specialties: number;
  /** Specialty dice that Athletics may not take. */
  notAthletics: number;
  cultural: number;
}

/** Ruling 10. */
export function rewardsOf(challenges: readonly Challenge[]): Rewards {
  const limbs = challenges.filter(isLimb).length;
  const specialties = 2 * penaltyDice(challenges.filter((challenge) => !isLimb(challenge)));
  return { specialties, notAthletics: 2 * limbs, cultural: 4 * limbs };
}
