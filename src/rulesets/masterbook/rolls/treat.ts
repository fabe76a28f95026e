import { cardOf } from "../../../core/cards/card-model";
import { postCard } from "../../../core/cards/log";
import { named } from "../../../core/cards/named";
import { sendCommand } from "../../../core/cards/send";
import { choose } from "../../../core/forms/choose";
import { t } from "../../../core/foundry/i18n";
import { orWarn } from "../../../core/foundry/refusal";
import { labelOf } from "../../../core/world/actors";
import { targetedTokens } from "../../../core/world/tokens";
import { throwDice } from "../cards/actor-roll";
import { isConcealed } from "../cards/secrets";
import { firstAidObjection, requireTreatable } from "../cards/treatment/checks";
import type { TreatmentCard } from "../cards/treatment/state";
import { treatmentTitle } from "../cards/treatment/view";
import { type MasterBookActor, requireMasterBook } from "../data/actor";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../data/terms";
import { type Treatment, treatmentDn } from "../rules/combat/healing";
import { isDead, isKnockedOut } from "../rules/combat/vitals";
import { type RollOptions, setUpRoll } from "./roll-dialog";

/** Resist Pain is for oneself; the other two are for whoever is targeted and hurt. */
export function patientsFor(actor: MasterBookActor, skill: string): MasterBookActor[] {
  if (skill === "resistPain") return treatmentDn(skill, actor.state, actor.time) === null ? [] : [actor];
  const targets = targetedTokens().flatMap((token) => (token.actor ? [requireMasterBook(token.actor)] : []));
  return targets.filter(({ state }) => state.wounds > 0 || isKnockedOut(state) || isDead(state));
}

/** Medicine can give first aid or help with healing. First aid is offered first until the patient has had it. */
async function chooseTreatment(
  skill: string,
  { state, time, parent, isNpc }: MasterBookActor,
  { skipDialog }: RollOptions,
): Promise<Treatment | null> {
  if (skill !== "medicine") return skill === "resistPain" ? "resistPain" : "firstAid";
  const order = state.treated ? (["medicine", "firstAid"] as const) : (["firstAid", "medicine"] as const);
  const isSecret = isConcealed({ actor: parent.uuid, npc: isNpc });
  const choices = order.flatMap((value) => {
    const dn = treatmentDn(value, state, time);
    if (dn === null) return [];
    return {
      value,
      label: t(isSecret ? `MBEZ.Treatment.SecretChoice.${value}` : `MBEZ.Treatment.Choice.${value}`, { dn }),
    };
  });
  return choices.length ? choose(t("MBEZ.Treatment.Which"), skipDialog ? choices.slice(0, 1) : choices) : "firstAid";
}

export async function treat(
  actor: MasterBookActor,
  skill: string,
  patients: readonly MasterBookActor[],
  options: RollOptions,
): Promise<ChatMessage.Implementation | null> {
  const subject = subjectOf(skill);
  requireTrained(actor, subject, game.user);
  // Ruling 19: Resist Pain is the one roll left to the mortally wounded.
  if (skill !== "resistPain" || isKnockedOut(actor.state)) requireAwake(actor, game.user);

  const patient = await choose(
    t("MBEZ.Treatment.Patient"),
    patients.map((value) => ({ value, label: labelOf(value.parent) })),
  );
  const treatment = patient && (await chooseTreatment(skill, patient, options));
  if (!patient || !treatment) return null;
  const about = { title: subject.label, treatment, patient: named(patient.parent) };
  const chartDn = requireTreatable(treatment, patient, about.patient.name);
  const dnFrom = [{ ...about.patient, npc: patient.isNpc }];
  const terms = { ...termsFor(actor, subject), dn: options.dn ?? chartDn, dnFrom };
  const objection =
    treatment === "firstAid" ? firstAidObjection(actor.parent.uuid, about.patient, patient.state) : null;
  const label = treatmentTitle(about);
  const setup = await setUpRoll(actor, { ...subject, label }, terms, options, { hint: objection?.message });
  if (!setup) return null;

  const { roll, dice } = await throwDice(
    actor,
    { ...setup.terms, dn: setup.terms.dn ?? chartDn },
    setup.visibility !== "blind",
  );
  const again = treatment === "firstAid" && patient.state.treated;
  const message = await postCard<TreatmentCard>({
    type: "treatment",
    card: { ...about, roll, occasion: { time: patient.time, chartDn }, applied: false, again },
    summary: subject.label,
    actor: actor.parent,
    rolls: [dice],
    visibility: setup.visibility,
  });
  // If it cannot land now, the card keeps an Apply button. A refusal would tell a blind roller that they succeeded.
  const apply = cardOf(message)?.viewer.offer("apply");
  if (apply && (message.isContentVisible || !apply.blocked)) await orWarn(() => sendCommand(message, "apply"));
  return message;
}
