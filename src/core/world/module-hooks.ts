/** The hooks that modules may listen to. Their names and arguments are a promise; docs/api.md describes them. */
import { SYSTEM_ID } from "../foundry/names";
import { callHook } from "../foundry/types";
import { rulesetOf, RULESETS } from "./ruleset";

type RollHook = [actor: Actor.Implementation, roll: object];
type DamageHook = [actor: Actor.Implementation, damage: object, message: ChatMessage.Implementation];

/** The first game has the plain names. */
function nameFor(actor: Actor.Implementation, hook: string): string {
  const ruleset = rulesetOf(actor);
  return ruleset === RULESETS[0] ? `${SYSTEM_ID}.${hook}` : `${SYSTEM_ID}.${ruleset?.id}.${hook}`;
}

/** False when a listener cancels it. */
export function modulesAllow(...[hook, ...args]: ["preRoll", ...RollHook] | ["preDamage", ...DamageHook]): boolean {
  return callHook("call", nameFor(args[0], hook), args);
}

export function tellModules(...[hook, ...args]: ["roll", ...RollHook] | ["damage", ...DamageHook]): void {
  callHook("callAll", nameFor(args[0], hook), args);
}
