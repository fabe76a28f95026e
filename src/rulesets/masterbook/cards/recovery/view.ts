import type { Viewer } from "../../../../core/cards/card-kind";
import { owns } from "../../../../core/cards/rights";
import { percent, t } from "../../../../core/foundry/i18n";
import { masterBookActorAt } from "../../data/actor";
import { DAY_SECONDS } from "../../rules/combat/healing";
import { checkOdds, checkOutcome, dnOf } from "../../rules/dice/check";
import { type Buttons, diceView, lifePointButtons, type RollView, totalView } from "../roll-view";
import { hidesDn } from "../secrets";
import { dueRoll, healingOf, heals, type Patient, type RecoveryCard, slotOf } from "./state";

interface PatientView extends Partial<RollView>, Buttons<"roll" | "rollAll" | "undo" | "adjust"> {
  name: string;
  attempts: { healed: boolean; text: string }[];
  due: string;
}

export function recoveryView(viewer: Viewer<RecoveryCard>): { title: string; patients: PatientView[] } | null {
  if (!viewer.seesAll) return null;
  const patients = viewer.card.patients.filter(({ npc, actor }) => !npc || owns(viewer.user, actor));
  return { title: t("MBEZ.Recovery.Title"), patients: patients.map((patient) => patientView(viewer, patient)) };
}

function patientView(viewer: Viewer<RecoveryCard>, patient: Patient): PatientView {
  const { offer } = viewer;
  const { attempts, name } = patient;
  const args = { patient: patient.actor };
  const counted = { ...args, count: attempts.length };
  const last = attempts.at(-1)?.roll;
  return {
    name,
    attempts: attempts.map((attempt, index) => ({
      healed: heals(attempt),
      text: t(hidesDn(attempt.roll) ? "MBEZ.Recovery.SecretDay" : "MBEZ.Recovery.Day", {
        day: Math.ceil(healingOf(attempts.slice(0, index + 1)).seconds / DAY_SECONDS),
        total: checkOutcome(attempt.roll).total,
        dn: dnOf(attempt.roll) ?? 0,
      }),
    })),
    dice: last && diceView(last),
    total: last && totalView(last),
    lifePoints: last && lifePointButtons(viewer, slotOf(patient, attempts.length - 1), last),
    due: dueText(patient),
    roll: offer("roll", counted),
    rollAll: offer("roll", { ...counted, all: true }),
    undo: offer("undo", counted),
    adjust: offer("adjust", args),
  };
}

function dueText(patient: Patient): string {
  const actor = masterBookActorAt(patient.actor);
  const terms = actor && dueRoll(actor, actor.state)?.terms;
  const odds = terms && checkOdds(terms);
  if (!odds) return patient.attempts.length ? "" : t("MBEZ.Recovery.NoneDue");
  return t("MBEZ.Recovery.Due", {
    dn: dnOf(terms) ?? 0,
    plain: percent(odds.plain),
    withLifePoint: percent(odds.withLifePoint),
  });
}
