import { t } from "../../../core/foundry/i18n";
import type { MasterBookActor } from "../data/actor";
import { rollCheck } from "./roll-check";
import type { RollOptions } from "./roll-dialog";

const TREATING = ["firstAid", "medicine", "resistPain"];

/** What a click on a skill or attribute does: a treatment where there is a patient for it, else a plain check. */
export async function rollSkill(
  actor: MasterBookActor,
  key: string,
  options: RollOptions = {},
): Promise<ChatMessage.Implementation | null> {
  if (TREATING.includes(key)) {
    const { patientsFor, treat } = await import("./treat");
    const patients = patientsFor(actor, key);
    if (patients.length) return treat(actor, key, patients, options);
    if (options.skipDialog && key !== "resistPain") ui.notifications.info(t("MBEZ.Treatment.NoPatient"));
  }
  return rollCheck(actor, key, options);
}
