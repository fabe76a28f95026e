import type { ActorChange, CardKind } from "../../../../core/cards/card-kind";
import { tellDefenders, withRowsApplied } from "../../../../core/cards/target-rows";
import { same } from "../../../../core/rules/same";
import { masterBookActor } from "../../data/actor";
import { SPEND_LIFE_POINT, type VitalsEvent } from "../../rules/combat/events";
import { defenceEffect } from "../active-defence";
import { asItStands, sourceCard } from "../held-defence";
import { lifePointEffects, lifePointRules, type Slots } from "../life-points";
import { whileRecent } from "../moment";
import { DAMAGE_COMMANDS } from "./damage-commands";
import { DEFENCE_COMMANDS } from "./defence-commands";
import { GM_COMMANDS } from "./gm-commands";
import { awaitsAnswer, defenceSlot } from "./row-view";
import { type AttackCard, attackSchema, deductionKey, hitKey, outcomeOf, type TargetRow } from "./state";
import { attackView } from "./view";

function slots({ roll, targets }: AttackCard): Slots {
  const defences = targets.flatMap((row) =>
    row.activeDefence ? [[defenceSlot(row), row.activeDefence] as const] : [],
  );
  return { ...(roll && { roll }), ...Object.fromEntries(defences) };
}

function rowEffects(card: AttackCard, row: TargetRow): ActorChange<VitalsEvent>[] {
  const { actor, activeDefence } = row;
  const effects: ActorChange<VitalsEvent>[] =
    activeDefence && !row.lateDefence ? [defenceEffect(defenceSlot(row), row.defenceSkill, activeDefence)] : [];
  if (row.deductions.length) effects.push({ key: deductionKey(row), actor, event: SPEND_LIFE_POINT });
  // A hit revised into a miss keeps its place in the history, in case it is revised back.
  if (row.applied)
    effects.push({ key: hitKey(row), actor, event: { type: "hit", result: outcomeOf(card, row).suffered } });
  return effects;
}

const lifePoints = lifePointRules(slots);

/** One roll against any number of targets, or damage with no roll at all. */
export const ATTACK_CARD: CardKind<AttackCard, VitalsEvent> = {
  template: "masterbook/cards/attack",
  schema: attackSchema,
  view: attackView,
  commands: { ...whileRecent(lifePoints.commands), ...DAMAGE_COMMANDS, ...DEFENCE_COMMANDS, ...GM_COMMANDS },
  prompts: {
    ...lifePoints.prompts,
    deduct: async (request) => (await import("./prompts")).askDeductions(request),
    adjust: async (request) => (await import("./prompts")).askAttackAdjustment(request),
    addTargets: async ({ card }) =>
      (await import("../../../../core/cards/target-tokens")).askTargets(card, masterBookActor),
  },
  effects: (card) => [...lifePointEffects(slots(card)), ...card.targets.flatMap((row) => rowEffects(card, row))],
  proposed: (card) => withRowsApplied(card).targets.flatMap((row) => rowEffects(card, row)),
  actions: (card) => Object.values(slots(card)).map(({ actor }) => actor),
  announce: (viewer) => tellDefenders(viewer.card.targets.filter((row) => awaitsAnswer(viewer, row))),
  sources: ({ targets }) => targets.flatMap(({ heldFrom }) => sourceCard(heldFrom) || []),

  follow(card) {
    for (const row of card.targets) Object.assign(row, asItStands(row, row.actor));
  },

  /** A point paid against damage that is no longer there goes back. */
  normalize(card) {
    for (const row of card.targets) {
      const { result, suffered } = outcomeOf(card, row);
      if (same(result, suffered)) row.deductions = [];
    }
  },
};
