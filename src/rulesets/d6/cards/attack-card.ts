import type { ShowDice } from "../../../core/cards/card-kind";
import { canSee, requireGM, requireOwner } from "../../../core/commands/rights";
import { NotOffered } from "../../../core/refusal";
import { requireD6 } from "../data/actor";
import { partsOf, skillPool } from "../data/pools";
import { scaleBonuses } from "../rules/scale";
import { canAct } from "../rules/vitals";
import { fill } from "./actor-roll";
import { type AttackCard, type AttackRow, attackSchema, damageCode, outcomeOf, rollAgainst } from "./attack-state";
import { attackView, rowSlots } from "./attack-view";
import { actionsWith, roundSoFar } from "./deed";
import { d6Kind } from "./kind";
import { applyCommands, rowIn, TARGET_PROMPTS, targetCommands, tellTargets } from "./rows";

/** Each damage code follows the attack's result points, so a dodge or a Character Point changes it. */
async function follow(card: AttackCard, showDice: ShowDice): Promise<void> {
  for (const row of card.targets) {
    const against = rollAgainst(card, row);
    await fill(against, showDice);
    card.roll.plain = against.plain;
    if (row.defence) await fill(row.defence, showDice);
  }
  for (const row of card.targets) {
    const { hit, resultPoints } = outcomeOf(card, row);
    if (hit) row.damage.code = damageCode(card, row, resultPoints);
    // Points spent on a hit that is no longer one go back.
    else for (const roll of [row.damage, row.resistance]) roll.points = [];
  }
}

/** One roll against any number of targets, each with its own defence, damage and resistance. */
export const ATTACK_CARD = d6Kind<AttackCard>({
  schema: attackSchema,
  view: attackView,
  follow,
  announce: tellTargets,
  prompts: TARGET_PROMPTS,
  slots: (card) => card.targets.flatMap((row) => rowSlots(card, row)),
  bars: ({ targets }) => targets.map((row) => ({ key: row.id, label: row.name, holder: row })),
  reactions: ({ targets }) => targets.filter(({ defence }) => defence).map(({ actor }) => actor),

  effects: (card) =>
    card.targets
      .filter(({ applied }) => applied)
      .map((row) => ({ key: row.id, actor: row.actor, event: { type: "hit", injury: outcomeOf(card, row).injury } })),

  commands: {
    ...applyCommands<AttackRow, AttackCard>((card, row) => outcomeOf(card, row).injury !== null),
    ...targetCommands<AttackCard>(async (card, tokens) => (await import("./targets")).addAttackRows(card, tokens)),

    defend(request) {
      const { card } = request;
      const row = rowIn(request);
      if (row.defence) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
      // On a secret card the offer stands either way, or its absence would tell of a miss.
      if (canSee(request) && !outcomeOf(card, row).hit) throw new NotOffered("MBEZ.D6.Refusal.NoEffect");
      const actor = requireD6(requireOwner(request, row));
      // The wounds of this very hit must not count against the dodge.
      if (row.applied) throw new NotOffered("MBEZ.Refusal.AlreadyApplied");
      if (!canAct(actor.state)) throw new NotOffered("MBEZ.D6.Refusal.Down", { name: row.name });
      return () => {
        const scale = row.defenceSkill === "dodge" ? scaleBonuses(card.arms.scale, row.scale).dodge : 0;
        const actions = actionsWith(roundSoFar(actor), 1);
        row.defence = skillPool(actor, row.defenceSkill, { actions, modifiers: partsOf({ scale }) });
      };
    },

    undoDefence(request) {
      requireGM(request);
      const row = rowIn(request);
      if (!row.defence) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      return () => void (row.defence = null);
    },
  },
});
