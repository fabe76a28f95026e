import type { Combat } from "../common/classes";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Run the end and start events for every turn and round that lies between two states. Rewinding runs none. */
export async function runTurnEvents(combat: Combat, from: CombatState, to: CombatState): Promise<void> {
  let { round } = from;
  let turn = from.turn ?? -1;
  const isBehind = (): boolean => round < to.round || (round === to.round && turn < (to.turn ?? -1));
  const isAt = (state: CombatState): boolean => round === state.round && turn === state.turn;
  while (isBehind()) {
    const ending = isAt(from) ? combat.combatants.get(from.combatantId) : combat.turns[turn];
    if (ending && round > 0) await combat._onEndTurn(ending, { round, turn, skipped: !isAt(from) });
    turn++;
    if (round < to.round && (round === 0 || turn >= combat.turns.length)) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      round++;
      turn = 0;
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    const starting = round === to.round && to.turn === null ? undefined : combat.turns[turn];
    if (starting) await combat._onStartTurn(starting, { round, turn, skipped: !isAt(to) });
  }
}
