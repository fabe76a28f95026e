import type { Moment } from "../rules/history";

/** Copies of an NPC share its id, so combatants are matched by UUID. */
export function combatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap((combat) => combat.combatants.filter((each) => each.actor?.uuid === actor.uuid));
}

/** The running combat that an actor is in. */
export function fightOf(actor: Actor.Implementation): Combat.Implementation | null {
  return combatantsOf(actor).find((combatant) => combatant.parent?.started)?.parent ?? null;
}

export function momentIn(fight: Combat.Implementation | null): Moment {
  return { time: game.time.worldTime, fought: fight?.started ? (fight.round - 1) * CONFIG.time.roundTime : 0 };
}

export function momentFor(actor: Actor.Implementation): Moment {
  return momentIn(fightOf(actor));
}

/** Names one round of one combat; "" outside combat. */
export function roundKey(fight: Combat.Implementation | null): string {
  return fight?.started ? `${fight.id}/${fight.round}` : "";
}
