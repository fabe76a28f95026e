/** D6 in Foundry's combat tracker and ruler. */
import { asActiveGM } from "../../../core/commands/writer";
import type { Fighting } from "../../../core/ruleset";
import { recordEvent } from "../../../core/table/clock";
import { d6Actor, requireD6 } from "../data/actor";
import { initiativePool } from "../data/pools";
import { initiativeEachRound } from "../data/settings";
import { WildDieRoll } from "../dice/wild-die-roll";
import type { VitalsEvent } from "../rules/events";

export const FIGHTING: Fighting = {
  initiativeRoll: (actor) => WildDieRoll.forPool(initiativePool(requireD6(actor))),
  rollInitiative: async (combat, combatants) => (await import("./initiative")).rollInitiative(combat, combatants),
  rollsEachRound: () => initiativeEachRound.get(),
  tieBreakers(actor) {
    const { attributes, isNpc } = requireD6(actor);
    return [attributes.perception, Number(!isNpc)];
  },
  fightEnded: { type: "fightEnded" } satisfies VitalsEvent,
  speed: (actor, action) => (action === "walk" ? requireD6(actor).move : null),
};

/** What waits for an action also ends with the turn in which none was taken. */
export function watchTurns(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    // A new order of initiative, or a step back, moves the marker without ending anyone's turn.
    const ahead = (current.round ?? 0) - (prior.round ?? 0) || (current.turn ?? 0) - (prior.turn ?? 0);
    const sameTurn = current.round === prior.round && current.combatantId === prior.combatantId;
    const { actor } = combat.combatants.get(prior.combatantId ?? "") ?? {};
    if (!prior.round || ahead <= 0 || sameTurn || !actor || !d6Actor(actor)) return;
    void asActiveGM(() => recordEvent(requireD6(actor), { type: "turnEnded" }));
  });
}
