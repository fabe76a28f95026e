/** Rolls for macros. Each gives its card, or null when the user closed the dialog or the roll was refused. */
import { wholeOrNull } from "../../../core/macro-args";
import { orWarn } from "../../../core/refusal";
import { requireD6 } from "../data/actor";
import type { RollOptions } from "./plan";
import type { AttackOptions } from "./roll-attack";

type Posted = Promise<ChatMessage.Implementation | null>;

function checked<Options extends RollOptions>(options?: Options): Options | undefined {
  wholeOrNull(options?.difficulty ?? null, "options.difficulty");
  return options;
}

/** `key` is a skill's or an attribute's. */
export function roll(actor: Actor.Implementation, key: string, options?: RollOptions): Posted {
  return orWarn(async () => (await import("./roll-skill")).rollSkill(requireD6(actor), key, checked(options)));
}

/** `weapon` is an item's id, or "unarmed". */
export function attack(actor: Actor.Implementation, weapon: string, options?: AttackOptions): Posted {
  return orWarn(async () => (await import("./roll-attack")).rollAttack(requireD6(actor), weapon, checked(options)));
}
