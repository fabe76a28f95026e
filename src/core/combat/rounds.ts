/**
 * What a new round and the end of a fight set off. Foundry's own turn events run in every tab of the active GM, so
 * these go through the writer instead.
 */
import { asActiveGM } from "../commands/writer";
import { modelOf } from "../data/actor-model";
import { SYSTEM_ID } from "../foundry/names";
import { update } from "../foundry/types";
import { rulesetOf } from "../registry";
import { recordEvent } from "../table/clock";

/** The last round that initiative was rolled for, so that going back and forth rolls nothing twice. */
const ROLLED_ROUND = `flags.${SYSTEM_ID}.rolledRound`;

export function watchRounds(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) void asActiveGM(() => beginRound(combat));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.round > 0 && combat.combatants.some(({ actor }) => actor !== null))
      void asActiveGM(() => endFight(combat));
  });
}

async function beginRound(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  if (!game.combats.has(combat.id ?? "") || round <= Number(foundry.utils.getProperty(combat, ROLLED_ROUND) ?? 0))
    return;
  const due = combat.combatants.filter(({ actor, initiative }) => {
    const fighting = rulesetOf(actor)?.fighting;
    return (
      fighting?.initiativeRoll !== undefined &&
      (initiative === null || (round > 1 && fighting.rollsEachRound?.() === true))
    );
  });
  if (!due.length) return;
  await combat.rollInitiative(
    due.map(({ id }) => id ?? ""),
    { updateTurn: false },
  );
  // The new order starts from its top. Foundry may be moving the turn too, so this is sent even if it looks unchanged.
  const turn = Math.max(
    0,
    combat.turns.findIndex(({ isDefeated }) => !(isDefeated && combat.settings.skipDefeated)),
  );
  await update(combat, { turn, [ROLLED_ROUND]: round }, { diff: false });
}

async function endFight(combat: Combat.Implementation): Promise<void> {
  // The last round takes its time like any other, and whatever ends with a round ends.
  await game.time.advance(CONFIG.time.roundTime);
  const at = { time: game.time.worldTime, fought: combat.round * CONFIG.time.roundTime };
  for (const actor of new Set(combat.combatants.map((combatant) => combatant.actor))) {
    const model = modelOf(actor);
    if (model) await recordEvent(model, rulesetOf(actor)?.fighting?.fightEnded ?? null, at);
  }
}
