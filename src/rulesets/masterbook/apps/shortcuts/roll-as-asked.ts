import type { MasterBookActor } from "../../data/actor";
import { rollCheck } from "../roll-check";
import type { RollOptions } from "../roll-dialog";
import { rollSkill } from "../roll-skill";

/** With no DN it is a click on the sheet, which may treat a patient. With one it is a plain check. */
export function rollAsAsked(
  actor: MasterBookActor,
  key: string,
  options: RollOptions,
): Promise<ChatMessage.Implementation | null> {
  return (options.dn === undefined ? rollSkill : rollCheck)(actor, key, options);
}
