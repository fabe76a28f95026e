import type { MasterBookActor } from "../../data/actor";
import { type CheckOptions, rollCheck } from "../../rolls/roll-check";
import { rollSkill } from "../../rolls/roll-skill";

/** With no DN it is a click on the sheet, which may treat a patient. With one it is a plain check. */
export function rollAsAsked(
  actor: MasterBookActor,
  key: string,
  options: CheckOptions,
): Promise<ChatMessage.Implementation | null> {
  return (options.dn === undefined ? rollSkill : rollCheck)(actor, key, options);
}
