/** Ruling 12, for a defence declared from the sheet or from an attack card. */
import type { Effect } from "../../../core/cards/card-kind";
import { hasActed } from "../../../core/cards/log";
import { Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import type { MasterBookActor } from "../data/actor";
import { requireAwake, subjectOf, termsFor } from "../data/terms";
import { activeDefenceBonus, type DefenceSkill } from "../rules/defence";
import type { VitalsEvent } from "../rules/events";
import { type ActorRoll, throwDice, type Thrown } from "./actor-roll";

/** What an active defence declared earlier this round adds with this skill. */
export function heldDefence(actor: MasterBookActor, skill: DefenceSkill): number {
  const { defenceSkill, defenceBonus } = actor.state;
  return defenceSkill === skill ? defenceBonus : 0;
}

export function requireFreeToDefend(actor: MasterBookActor, user: User.Implementation): void {
  requireAwake(actor, user);
  if (!user.isGM && hasActed(actor.parent)) throw new Refusal("MBEZ.Refusal.HasActed", { name: nameOf(actor.parent) });
}

export function rollDefence(actor: MasterBookActor, skill: DefenceSkill, byHand = false): Promise<Thrown> {
  const terms = termsFor(actor, subjectOf(skill));
  // Bonuses to the skill are in the passive defence already; only the penalties count again.
  return throwDice(actor, { ...terms, modifiers: terms.modifiers.filter(({ on }) => on === "dn") }, byHand);
}

export function defenceEffect(key: string, skill: DefenceSkill, roll: ActorRoll): Effect<VitalsEvent> {
  return { key, actor: roll.actor, event: { type: "defence", skill, bonus: activeDefenceBonus(roll) } };
}
