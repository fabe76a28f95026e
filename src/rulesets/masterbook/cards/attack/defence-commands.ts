/** Ruling 12: answering an attack with an active defence. */
import type { Command } from "../../../../core/cards/card-kind";
import { rowIn } from "../../../../core/cards/target-rows";
import { canSee, requireGM, requireOwner } from "../../../../core/commands/rights";
import { NotOffered } from "../../../../core/refusal";
import { requireMasterBook } from "../../data/actor";
import { canAct } from "../../rules/vitals";
import { heldDefence, requireFreeToDefend, rollDefence } from "../active-defence";
import { type AttackCard, outcomeOf } from "./state";

export const DEFENCE_COMMANDS: Record<string, Command<AttackCard>> = {
  defend(request) {
    const { card, user } = request;
    const row = rowIn(request);
    if (!card.roll || card.weapon.area) throw new NotOffered("MBEZ.Refusal.NoDefence");
    if (row.activeDefence) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
    if (row.applied) requireGM(request);
    // On a secret card the offer stands either way, or its absence would tell of a miss.
    if (canSee(request) && !outcomeOf(card, row).hit) throw new NotOffered("MBEZ.Refusal.NoDamage");
    const actor = requireMasterBook(requireOwner(request, row));

    // Declared since this attack was rolled, or raised since by a Life Point.
    const held = heldDefence(actor, row.defenceSkill);
    if (held > row.heldDefence) return () => void (row.heldDefence = held);
    if (row.heldDefence) throw new NotOffered("MBEZ.Refusal.AlreadyDone");

    if (!row.applied && !canAct(actor.state)) throw new NotOffered("MBEZ.Refusal.CannotAct", { name: row.name });
    requireFreeToDefend(actor, user);
    return async (showDice) => {
      const { roll, dice } = await rollDefence(actor, row.defenceSkill);
      showDice(dice);
      row.activeDefence = roll;
    };
  },

  undoDefence(request) {
    const row = rowIn(request);
    requireGM(request);
    if (!row.activeDefence && !row.heldDefence) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
    return () => void Object.assign(row, { activeDefence: null, heldDefence: 0 });
  },
};
