/** What a degree can be turned into. */
import { requireWhole } from "../../../core/rules/chart";
import { MAX_RANK } from "./character";
import { degreeValue } from "./ladder";

export interface PoolRanks {
  dice: number;
  die: number;
  modifier: number;
}

/** The price of a rank of each, in the order that they are bought. */
export const RANK_PRICES = [
  ["dice", 1],
  ["die", 2],
  ["modifier", 1],
] as const;

/** Buys a rank of each in turn, and stops at the first that it cannot pay for (ruling 12). */
export function poolFromDegree(result: number): PoolRanks {
  const ranks = { dice: 0, die: 0, modifier: 0 };
  let points = Math.abs(degreeValue(result));
  for (let round = 0; round < MAX_RANK; round++) {
    for (const [key, price] of RANK_PRICES) {
      if (points < price) return ranks;
      points -= price;
      ranks[key]++;
    }
  }
  return ranks;
}

/** Ruling 13. */
export function attachmentGain(result: number): number {
  return Math.min(Math.floor(Math.abs(degreeValue(result)) / 3), MAX_RANK);
}

const CUMULATIVE_UP_TO = 3;

export function attachmentRank(held: number, gained: number): number {
  requireWhole({ held, gained });
  return Math.max(Math.min(held + gained, CUMULATIVE_UP_TO), held, gained);
}
