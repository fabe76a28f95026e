/** What an attack card stores, and what follows from it. */
import { type Part, sumOf } from "../../../core/rules/parts";
import { type ActorRoll, partsOf } from "../data/pools";
import { type Injury, injuryFrom } from "../rules/chart";
import { hitsAmong } from "../rules/fire";
import { totalOf } from "../rules/pool";
import { damageBonuses, scaleBonuses } from "../rules/scale";
import type { AttackCard, AttackRow } from "./schemas";

/** The attack roll as it counts against one target: a larger target is easier to hit. */
export function rollAgainst({ roll, arms }: AttackCard, row: AttackRow): ActorRoll {
  return { ...roll, code: [...roll.code, ...partsOf({ scale: scaleBonuses(arms.scale, row.scale).hit })] };
}

export function damageCode({ arms }: AttackCard, row: AttackRow, resultPoints: number): Part[] {
  const blow = { damage: sumOf(arms.damage.code), attacker: arms.scale, defender: row.scale };
  return [...arms.damage.code, ...partsOf(damageBonuses(blow, resultPoints))];
}

/** A dodge or parry replaces the difficulty, even when it is lower. */
export function toBeat({ defence, difficulty }: AttackRow): number {
  return defence ? totalOf(defence) : difficulty;
}

export interface Outcome {
  hit: boolean;
  resultPoints: number;
  injury: Injury | null;
}

export function outcomeOf(card: AttackCard, row: AttackRow): Outcome {
  const pointsOn = (target: AttackRow): number => totalOf(rollAgainst(card, target)) - toBeat(target);
  const { shots } = card.arms;
  const resultPoints = pointsOn(row);
  const outnumbered = shots > 0 && card.targets.length > shots;
  const hit = outnumbered
    ? hitsAmong(card.targets.map(pointsOn), shots)[card.targets.indexOf(row)] === true
    : resultPoints >= 0;
  return { hit, resultPoints, injury: hit ? injuryFrom(totalOf(row.damage) - totalOf(row.resistance)) : null };
}
