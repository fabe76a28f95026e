/** What an attack card stores: everything as it was at the roll, so that it outlives its weapon, tokens and actors. */
import { type Row, rowSchema } from "../../../../core/cards/target-rows";
import {
  choice,
  decimal,
  flag,
  integer,
  list,
  optionalDecimal,
  optionalRecord,
  parts,
  record,
  type Schema,
  text,
} from "../../../../core/foundry/fields";
import type { UsedWeapon } from "../../data/attacks";
import { type Target, type TargetOutcome, targetOutcome } from "../../rules/combat/attack";
import { KNOCKDOWN_FROM } from "../../rules/combat/damage-chart";
import { COVERS, DEFENCE_SKILLS, type DefenceSkill } from "../../rules/combat/defence";
import { DEDUCTIONS } from "../../rules/combat/harm";
import { BANDS, type Reach } from "../../rules/combat/range";
import { type DefenceRoll, defenceRollSchema } from "../active-defence";
import { type ActorRoll, actorRollSchema, modifiersField } from "../actor-roll";
import { type HeldDefence, hidesDefence, sourceField } from "../held-defence";
import type { Dated } from "../moment";

export interface TargetRow extends Target, Row, HeldDefence {
  npc: boolean;
  /** Cannot be surprised. */
  alert: boolean;
  metres: number | null;
  defenceSkill: DefenceSkill;
  activeDefence: DefenceRoll | null;
  /** The GM rolled it after its round was over, so it answers this attack alone. */
  lateDefence: boolean;
}

export interface AttackCard extends Dated {
  /** Null for damage with no attacker. */
  roll: ActorRoll | null;
  /** The attacker's token's UUID, to measure from when a target is added. */
  token: string;
  weapon: UsedWeapon;
  /** The band of an area weapon, and the one picked when there was nothing to measure to. */
  band: Reach;
  targets: TargetRow[];
  knockdownFrom: number;
  /** Cards of format 1 have this mark here, and not on the roll. */
  secretDn?: boolean;
}

export const REACHES: readonly Reach[] = ["", ...BANDS, "out"];

export function attackSchema(): Schema<AttackCard> {
  return {
    roll: optionalRecord(actorRollSchema()),
    token: text(),
    weapon: record<UsedWeapon>({
      name: text(),
      img: text(),
      damage: parts(),
      damageType: text(),
      limits: list(decimal()),
      area: flag(),
    }),
    band: choice(REACHES),
    targets: list(record(targetSchema())),
    knockdownFrom: integer(KNOCKDOWN_FROM),
    secretDn: flag(),
    time: optionalDecimal(),
  };
}

function targetSchema(): Schema<TargetRow> {
  return {
    ...rowSchema(),
    npc: flag(),
    alert: flag(),
    metres: optionalDecimal(),
    band: choice(REACHES),
    cover: choice(COVERS),
    surprise: integer(),
    defenceSkill: choice(DEFENCE_SKILLS),
    defence: parts(),
    heldDefence: integer(),
    heldFrom: sourceField(),
    activeDefence: optionalRecord(defenceRollSchema()),
    lateDefence: flag(),
    modifiers: modifiersField(),
    protection: parts(),
    deductions: list(choice(DEDUCTIONS)),
  };
}

export function outcomeOf(card: AttackCard, row: TargetRow): TargetOutcome {
  return targetOutcome(card.roll, card.weapon, row, card.knockdownFrom);
}

/** Whether this row's bonus from an active defence is kept from this client's user. */
export function hidesHeldDefence(row: TargetRow): boolean {
  return row.heldDefence > 0 && hidesDefence(row.heldFrom);
}

export function deductionKey(row: TargetRow): string {
  return `${row.id}/deduct`;
}

/** The key of a row's damage among the card's effects. */
export function hitKey(row: TargetRow): string {
  return `${row.id}/hit`;
}
