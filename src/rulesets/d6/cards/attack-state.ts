/** What an attack card stores, and what follows from it. */
import { rowSchema } from "../../../core/cards/target-rows";
import {
  choice,
  flag,
  integer,
  list,
  optionalDecimal,
  optionalRecord,
  record,
  type Schema,
  text,
} from "../../../core/data/fields";
import { type Part, sumOf } from "../../../core/rules/parts";
import { limitsField } from "../data/items";
import { type ActorRoll, partsOf } from "../data/pools";
import { type Injury, injuryFrom } from "../rules/chart";
import { damageBonuses } from "../rules/damage";
import { type Band, BANDS } from "../rules/difficulty";
import { hitsAmong } from "../rules/fire";
import { totalOf } from "../rules/pool";
import { type Scale, scaleBonuses, SCALES } from "../rules/scale";
import { rollSchema } from "./actor-roll";
import type { D6Card } from "./deed";
import type { Answering, RowCard } from "./rows";

export interface AttackRow extends Answering {
  metres: number | null;
  /** As measured; "" in close combat, past the last limit, or where nothing could be. */
  band: Band | "";
  difficulty: number;
  scale: Scale;
  defenceSkill: string;
  defence: ActorRoll | null;
  /** The target spent a Fate Point on the defence. */
  paysFate: boolean;
  /** These two are rolled when the attack first hits. */
  damage: ActorRoll;
  resistance: ActorRoll;
}

export interface Arms {
  ranged: boolean;
  limits: Record<Band, number>;
  /** To hit in close combat. */
  difficulty: number;
  scale: Scale;
  /** The pool that each target's damage starts from. */
  damage: ActorRoll;
  /** Of a burst, or 0. */
  shots: number;
  arc: number;
}

export interface AttackCard extends RowCard<AttackRow> {
  arms: Arms;
}

export function attackSchema(): Schema<Omit<AttackCard, keyof D6Card>> {
  const row = record<AttackRow>({
    ...rowSchema(),
    metres: optionalDecimal(),
    band: choice(["", ...BANDS]),
    difficulty: integer(),
    scale: choice(SCALES),
    defenceSkill: text(),
    defence: optionalRecord(rollSchema()),
    vouched: flag(),
    paysFate: flag(),
    damage: record(rollSchema()),
    resistance: record(rollSchema()),
  });
  const arms = record<Arms>({
    ranged: flag(),
    limits: limitsField(),
    difficulty: integer(),
    scale: choice(SCALES),
    damage: record(rollSchema()),
    shots: integer(),
    arc: integer(),
  });
  return { token: text(), targets: list(row), arms };
}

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
