/** The choices that players and GMs make at the table, as a forecast makes them. */
import type { DamageResult } from "../combat/damage-chart";
import { bestDeductions } from "../combat/deductions";
import { SPEND_LIFE_POINT, VITALS_RULES } from "../combat/events";
import { afterDeductions, takeHit } from "../combat/harm";
import { canAct, isDead, type Vitals } from "../combat/vitals";
import type { Random } from "./dice";
import type { Tactics } from "./setup";

/** Null when every foe is down. `current` is the one fought last turn. */
export function pickFoe<Foe extends { shape: { canAct: boolean; vitals: Vitals } }>(
  targeting: Tactics["targeting"],
  foes: readonly Foe[],
  current: Foe | null,
  random: Random,
): Foe | null {
  if (targeting === "spread" && current?.shape.canAct) return current;
  const standing = foes.filter(({ shape }) => shape.canAct);
  if (targeting === "spread") return standing[Math.floor(random() * standing.length)] ?? null;
  const most = Math.max(...standing.map(({ shape }) => shape.vitals.wounds));
  return standing.find(({ shape }) => shape.vitals.wounds === most) ?? null;
}

/** Takes a hit, with the best that a Life Point can buy when the tactics call for one. */
export function suffer(spending: Tactics["spending"], vitals: Vitals, result: DamageResult, time: number): Vitals {
  const inFull = takeHit(vitals, result, time);
  if (spending === "never" || vitals.lifePoints < 1) return inFull;
  const againstWounds = spending === "onWounds" && result.wounds > 0;
  if (canAct(inFull) && !againstWounds) return inFull;

  const paid = VITALS_RULES.apply(vitals, SPEND_LIFE_POINT, { time, fought: 0 });
  const reduced = takeHit(paid, afterDeductions(result, bestDeductions(result, vitals)), time);
  const helps = canAct(reduced) || (isDead(inFull) && !isDead(reduced));
  return helps || againstWounds ? reduced : inFull;
}
