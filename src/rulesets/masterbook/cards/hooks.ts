/** The hooks that modules may listen to. Their names and arguments are a promise; docs/api.md describes them. */
import { SYSTEM_ID } from "../../../core/foundry/names";
import type { DamageResult } from "../rules/combat/damage-chart";
import type { CheckOutcome, CheckTerms } from "../rules/dice/check";

/** What a roll is of. */
export interface About {
  attribute: string;
  /** "" for an attribute alone. */
  skill: string;
  /** The item behind an attack, or null. */
  item: Item.Implementation | null;
}

export type PendingRoll = About & Pick<CheckTerms, "dn" | "modifiers" | "openEnded">;

interface Before {
  preRoll: [actor: Actor.Implementation, roll: PendingRoll];
  preDamage: [actor: Actor.Implementation, damage: DamageResult, message: ChatMessage.Implementation];
}

interface After {
  roll: [actor: Actor.Implementation, roll: About & CheckOutcome];
  damage: Before["preDamage"];
}

// The types know only Foundry's own hooks.
const hooks = Hooks as unknown as Record<"call" | "callAll", (hook: string, ...args: unknown[]) => boolean>;

/** False when a listener cancels it. */
export function modulesAllow<Name extends keyof Before>(name: Name, ...args: Before[Name]): boolean {
  return hooks.call(`${SYSTEM_ID}.${name}`, ...args);
}

export function tellModules<Name extends keyof After>(name: Name, ...args: After[Name]): void {
  hooks.callAll(`${SYSTEM_ID}.${name}`, ...args);
}
