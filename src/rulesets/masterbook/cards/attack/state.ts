/** What an attack card stores: everything as it was at the roll, so that it outlives its weapon, tokens and actors. */
import type { Request } from "../../../../core/cards/card-kind";
import type { Named } from "../../../../core/commands/rights";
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
} from "../../../../core/data/fields";
import { Refusal } from "../../../../core/refusal";
import type { UsedWeapon } from "../../data/attacks";
import { type Target, targetOutcome, type TargetOutcome } from "../../rules/attack";
import { KNOCKDOWN_FROM } from "../../rules/damage-chart";
import { COVERS, DEFENCE_SKILLS, type DefenceSkill } from "../../rules/defence";
import { DEDUCTIONS } from "../../rules/harm";
import { BANDS, type Reach } from "../../rules/range";
import { type ActorRoll, actorRollSchema, modifiersField, namedSchema } from "../actor-roll";

export interface TargetRow extends Target, Named {
  id: string;
  /** The token's UUID, or "". */
  token: string;
  npc: boolean;
  /** Cannot be surprised. */
  alert: boolean;
  metres: number | null;
  defenceSkill: DefenceSkill;
  activeDefence: ActorRoll | null;
  applied: boolean;
}

export interface AttackCard {
  /** Null for damage with no attacker. */
  roll: ActorRoll | null;
  /** The attacker's token's UUID, to measure from when a target is added. */
  token: string;
  weapon: UsedWeapon;
  /** The band of an area weapon, and the one picked when there was nothing to measure to. */
  band: Reach;
  targets: TargetRow[];
  knockdownFrom: number;
  /** The GM set the DN of a roll with no target, and the secrets setting hides it. */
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
  };
}

function targetSchema(): Schema<TargetRow> {
  return {
    ...namedSchema(),
    id: text(),
    token: text(),
    npc: flag(),
    alert: flag(),
    metres: optionalDecimal(),
    band: choice(REACHES),
    cover: choice(COVERS),
    surprise: integer(),
    defenceSkill: choice(DEFENCE_SKILLS),
    defence: parts(),
    heldDefence: integer(),
    activeDefence: optionalRecord(actorRollSchema()),
    modifiers: modifiersField(),
    protection: parts(),
    deductions: list(choice(DEDUCTIONS)),
    applied: flag(),
  };
}

export function outcomeOf(card: AttackCard, row: TargetRow): TargetOutcome {
  return targetOutcome(card.roll, card.weapon, row, card.knockdownFrom);
}

/** The row that a command's `row` argument names. */
export function rowIn({ card, args }: Request<AttackCard>): TargetRow {
  const row = card.targets.find(({ id }) => id === args.row);
  if (!row) throw new Refusal("MBEZ.Refusal.TargetGone");
  return row;
}

/** The key of a row's damage among the card's effects. */
export function hitKey(row: TargetRow): string {
  return `${row.id}/hit`;
}
