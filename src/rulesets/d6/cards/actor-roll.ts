import type { ShowDice } from "../../../core/cards/card-kind";
import { namedSchema } from "../../../core/cards/named";
import { choice, type Field, flag, integer, list, parts, type Schema } from "../../../core/data/fields";
import type { ActorRoll } from "../data/pools";
import { rollFaces, WildDieRoll } from "../dice/wild-die-roll";
import { missingDice, UP_OPTIONS } from "../rules/pool";

export function rollSchema(): Schema<ActorRoll> {
  const faces = (): Field<number[]> => list(integer(1, { min: 1, max: 6 }));
  return {
    ...namedSchema(),
    code: parts(),
    adjustment: integer(),
    up: choice(["", ...UP_OPTIONS]),
    stymied: flag(),
    fate: flag(),
    wild: faces(),
    bonus: faces(),
    plain: faces(),
    house: integer(0, { min: 0, max: 6 }),
    points: list(faces()),
  };
}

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
