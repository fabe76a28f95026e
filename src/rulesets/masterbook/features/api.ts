/** `game.system.api.masterbook`. Every name here is a promise; docs/api.md describes them. */
import * as rules from "../rules/index";

type Calls = typeof import("./api-calls");
type Call = (...args: unknown[]) => Promise<ChatMessage.Implementation | null>;

function onDemand(name: keyof Calls): Call {
  return async (first, second, options) => (await import("./api-calls"))[name](first, second, options);
}

export const API = { rules, roll: onDemand("roll"), attack: onDemand("attack"), applyDamage: onDemand("applyDamage") };
