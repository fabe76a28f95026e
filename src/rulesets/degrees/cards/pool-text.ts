import { counted, t } from "../../../core/foundry/i18n";
import { diceText } from "../data/labels";
import { poolDice } from "../rules/attempt";
import type { Options } from "../rules/options";
import type { Pool } from "../rules/pools";
import type { Group } from "../rules/throw";

/** What a pool with no die of its own rolls when there is no action for it to follow. */
export const PLAIN_DIE: Group = { role: "action", source: "", count: 0, faces: 6, modifier: 0 };

/** "2d6+1", or "2 dice" for a pool that follows the action's die. */
export function poolText(pool: Pool, options: Options): string {
  if (pool.die === null) return counted("MBEZ.Degrees.Dice", pool.dice);
  const dice = diceText(poolDice(pool, options, PLAIN_DIE));
  return pool.scale === "specialty" ? t("MBEZ.Degrees.WithSpecialty", { dice, rank: pool.modifier }) : dice;
}
