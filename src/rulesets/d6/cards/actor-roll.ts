import type { ShowDice } from "../../../core/cards/card-kind";
import type { ActorRoll } from "../data/pools";
import { rollFaces, WildDieRoll } from "../dice/wild-die-roll";
import { missingDice } from "../rules/pool";

/**
 * Rolls whatever a pool still lacks: all its dice, or those that it has gained. No die is ever rolled twice.
 * `byHand` lets a user who enters their own dice do so; the writer must never wait for that.
 */
export async function fill(roll: ActorRoll, showDice: ShowDice, byHand = false): Promise<void> {
  if (!roll.wild.length) {
    const dice = WildDieRoll.forPool(roll);
    await dice.evaluate({ allowInteractive: byHand });
    showDice(dice);
    Object.assign(roll, dice.faces);
  }
  const missing = missingDice(roll);
  if (missing) roll.plain = [...roll.plain, ...(await rollFaces(`${missing}d6`, showDice))];
}
