import type { CardKind, Request } from "../../../core/cards/card-kind";
import { namedSchema } from "../../../core/cards/named";
import { type Named, notYours, owns, requireActor, requireGM } from "../../../core/commands/rights";
import { choice, flag, record, text } from "../../../core/data/fields";
import { t } from "../../../core/foundry/i18n";
import { NotOffered, Refusal } from "../../../core/refusal";
import { requireMasterBook } from "../data/actor";
import { checkOutcome } from "../rules/check";
import type { VitalsEvent } from "../rules/events";
import { type Treatment, treatmentDn, TREATMENTS } from "../rules/healing";
import { specialResult } from "../rules/success";
import { isDead, type Vitals } from "../rules/vitals";
import { type ActorRoll, actorRollSchema } from "./actor-roll";
import { asAdjustment, askAdjustment } from "./adjust-roll";
import { lifePointEffects, lifePointRules, type Slots } from "./life-points";
import { rollView } from "./roll-view";

export interface TreatmentCard {
  title: string;
  treatment: Treatment;
  roll: ActorRoll;
  patient: Named;
  applied: boolean;
  /** The GM applied first aid to a patient who had had it already. */
  again: boolean;
}

/** The treatment's DN, or a refusal that says why there is none. */
export function requireTreatable(treatment: Treatment, vitals: Vitals, name: string): number {
  const dn = treatmentDn(treatment, vitals, game.time.worldTime);
  if (dn === null) throw new Refusal(isDead(vitals) ? "MBEZ.Refusal.BeyondHelp" : "MBEZ.Refusal.NoTreatment", { name });
  return dn;
}

/** Why first aid needs the GM's leave, or null: ruling 22, and the book's "another character". */
export function firstAidObjection(healer: string, { actor, name }: Named, { treated }: Vitals): Refusal | null {
  if (treated) return new Refusal("MBEZ.Refusal.Treated", { name });
  return actor === healer ? new Refusal("MBEZ.Refusal.OwnFirstAid", { name }) : null;
}

/** The Special Results value, which is 0 for a failure. */
function valueOf({ roll }: TreatmentCard): number {
  return specialResult(checkOutcome(roll).result?.resultPoints ?? -1);
}

function eventOf(card: TreatmentCard): VitalsEvent {
  const value = valueOf(card);
  if (card.treatment === "firstAid") return { type: "firstAid", success: value > 0, again: card.again };
  return card.treatment === "medicine" ? { type: "medicine", help: value } : { type: "resistPain", wounds: value };
}

function noteOf(card: TreatmentCard): string {
  const value = valueOf(card);
  if (!value) return t("MBEZ.Treatment.Nothing");
  const effect = t(`MBEZ.Treatment.${card.treatment}`, { name: card.patient.name, value });
  return card.applied ? effect : t("MBEZ.Treatment.Unapplied", { effect });
}

function requireInvolved({ card, user }: Request<TreatmentCard>): void {
  if (!owns(user, card.roll.actor) && !owns(user, card.patient.actor)) notYours();
}

const slots = ({ roll }: TreatmentCard): Slots => ({ roll });
const lifePoints = lifePointRules(slots);

/** First aid, Medicine's help or Resist Pain. A failure is applied too, so that a Life Point can still turn it. */
export const TREATMENT_CARD: CardKind<TreatmentCard, VitalsEvent> = {
  template: "masterbook/cards/check",
  schema: () => ({
    title: text(),
    treatment: choice(TREATMENTS),
    roll: record(actorRollSchema()),
    patient: record(namedSchema()),
    applied: flag(),
    again: flag(),
  }),
  effects: (card) => [
    ...lifePointEffects(slots(card)),
    ...(card.applied ? [{ key: "treatment", actor: card.patient.actor, event: eventOf(card) }] : []),
  ],
  actions: ({ roll }) => [roll.actor],

  commands: {
    ...lifePoints.commands,
    apply(request) {
      const { card, user } = request;
      const { treatment, patient, roll } = card;
      if (card.applied) throw new NotOffered("MBEZ.Refusal.AlreadyApplied");
      requireInvolved(request);
      const vitals = requireMasterBook(requireActor(patient)).state;
      requireTreatable(treatment, vitals, patient.name);
      const objection = treatment === "firstAid" && !user.isGM && firstAidObjection(roll.actor, patient, vitals);
      if (objection) throw objection;
      return () => void Object.assign(card, { applied: true, again: vitals.treated });
    },
    undo(request) {
      if (!request.card.applied) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      requireInvolved(request);
      requireActor(request.card.patient);
      return () => void (request.card.applied = false);
    },
    adjust(request) {
      requireGM(request);
      return () => void Object.assign(request.card.roll, asAdjustment(request.args));
    },
  },

  prompts: { ...lifePoints.prompts, adjust: ({ card }) => askAdjustment(card.roll) },

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    const roll = rollView(viewer, "roll", card.roll);
    if (!seesAll) return roll;
    const buttons = valueOf(card) ? { apply: offer("apply"), undo: offer("undo") } : {};
    return { ...roll, ...buttons, title: card.title, note: noteOf(card), adjust: offer("adjust") };
  },
};
