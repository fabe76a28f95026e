import type { CardKind, Request } from "../../../../core/cards/card-kind";
import { asFlag } from "../../../../core/commands/args";
import { requireGM, requireOwner } from "../../../../core/commands/rights";
import { MAX_LIST } from "../../../../core/limits";
import { NotOffered, Refusal } from "../../../../core/refusal";
import { requireMasterBook } from "../../data/actor";
import type { VitalsEvent } from "../../rules/events";
import { healNaturally } from "../../rules/healing";
import { type ActorRoll, throwDice } from "../actor-roll";
import { asAdjustment, askAdjustment } from "../adjust-roll";
import { lifePointEffects, lifePointRules, type Slots } from "../life-points";
import { dueRoll, healingOf, type Patient, patientIn, type RecoveryCard, recoverySchema, slotOf } from "./state";
import { recoveryView } from "./view";

function slots({ patients }: RecoveryCard, lastOnly = false): Slots {
  const entries = patients.flatMap((patient) =>
    patient.attempts.map(({ roll }, index) => [slotOf(patient, index), roll] as const).slice(lastOnly ? -1 : 0),
  );
  return Object.fromEntries(entries);
}

/** Each roll sets the DN of the next, so only a patient's last can still change. */
const lifePoints = lifePointRules((card: RecoveryCard) => slots(card, true));

function lastRoll(request: Request<RecoveryCard>): ActorRoll {
  const last = patientIn(request).attempts.at(-1);
  if (!last) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
  return last.roll;
}

/** A button names the number of rolls that it was drawn with, so that a second click does not roll or undo another. */
function patientAsShown(request: Request<RecoveryCard>): Patient {
  const patient = patientIn(request);
  if (request.args.count !== patient.attempts.length) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
  return patient;
}

/** The natural healing rolls that a move of the clock has brought due, however many. */
export const RECOVERY_CARD: CardKind<RecoveryCard, VitalsEvent> = {
  template: "masterbook/cards/recovery",
  schema: recoverySchema,
  view: recoveryView,
  effects: (card) => [
    ...lifePointEffects(slots(card)),
    // One entry for all of a patient's rolls, or a long rest would push everything else out of their history.
    ...card.patients
      .filter(({ attempts }) => attempts.length)
      .map(({ actor, attempts }) => ({
        key: "healing",
        actor,
        event: { type: "naturalHealing", ...healingOf(attempts) } as const,
      })),
  ],

  commands: {
    ...lifePoints.commands,
    roll(request) {
      const { card, args } = request;
      const all = asFlag(args.all);
      const patient = patientAsShown(request);
      const actor = requireMasterBook(requireOwner(request, patient));
      if (!dueRoll(card, actor, actor.state)) throw new NotOffered("MBEZ.Refusal.NothingDue", { name: patient.name });
      if (patient.attempts.length >= MAX_LIST) throw new Refusal("MBEZ.Refusal.CardFull", { limit: MAX_LIST });
      return async (showDice) => {
        let vitals = actor.state;
        for (let due = dueRoll(card, actor, vitals); due; due = dueRoll(card, actor, vitals)) {
          const { roll, dice } = await throwDice(actor, due.terms);
          const attempt = { roll, seconds: due.seconds };
          const count = patient.attempts.push(attempt);
          if (!all) showDice(dice);
          if (!all || count >= MAX_LIST) break;
          vitals = healNaturally(vitals, healingOf([attempt]), game.time.worldTime);
        }
      };
    },
    /** The roll comes due again, so a player who could undo one would never have to keep a failure. */
    undo(request) {
      requireGM(request);
      const patient = patientAsShown(request);
      lastRoll(request);
      return () => void patient.attempts.pop();
    },
    adjust(request) {
      requireGM(request);
      const roll = lastRoll(request);
      return () => void Object.assign(roll, asAdjustment(request.args));
    },
  },

  prompts: { ...lifePoints.prompts, adjust: (request) => askAdjustment(lastRoll(request)) },
};
