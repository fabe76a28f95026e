import { askWithTemplate } from "../../../core/forms/form-dialog";
import { readVisibility, visibilityField } from "../../../core/forms/visibility-field";
import { t } from "../../../core/foundry/i18n";
import type { Visibility } from "../../../core/foundry/versions";
import { nameOf } from "../../../core/world/actors";
import { codeParts, luckNote } from "../cards/roll-view";
import type { D6Card } from "../cards/schemas";
import type { D6Actor } from "../data/actor";
import { isFated } from "../data/pools";
import { formatDieCode } from "../rules/die-code";
import { DIFFICULTIES } from "../rules/difficulty";
import { pipsOf } from "../rules/pool";
import { type Draft, draft, leastActions, type Plan } from "./plan";

export interface Setup<Card> extends Draft<Card> {
  visibility: Visibility;
}

/** A difficulty input with a button for each named value. */
export function difficultyField(value: number | null): object {
  const named = Object.entries(DIFFICULTIES).map(([key, each]) => ({
    label: t(`MBEZ.D6.Difficulty.${key}`),
    value: each,
  }));
  return { name: "difficulty", legend: t("MBEZ.Roll.Difficulty"), value, named, autofocus: true };
}

function preview<Card extends D6Card>(actor: D6Actor, plan: Plan<Card>, { card, objections }: Draft<Card>): object {
  const points = card.roll.fate || actor.state.characterPoints < 1 ? [0] : [0, 1];
  return {
    code: formatDieCode(pipsOf(card.roll)),
    parts: codeParts(card.roll),
    notes: [plan.note?.(card), luckNote(card.roll)].filter(Boolean),
    objections: objections.map(({ message }) => message),
    odds: {
      columns: points.map((count) => t(count ? "MBEZ.D6.Odds.WithPoint" : "MBEZ.Odds.Plain")),
      rows: plan.odds(card).map((row) => ({ label: row.label, chances: points.map((count) => row.chance(count)) })),
    },
  };
}

export function askRoll<Card extends D6Card>(
  actor: D6Actor,
  plan: Plan<Card>,
  visibility: Visibility,
): Promise<Setup<Card> | null> {
  const fated = isFated(actor);
  return askWithTemplate<Setup<Card>>({
    title: t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label: plan.title }),
    template: "d6/apps/roll",
    context: {
      ...plan.fields,
      actions: plan.used > 0 && leastActions(actor, plan),
      fated,
      fatePoints: !fated && actor.state.fatePoints,
      visibility: visibilityField(visibility),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    width: 480,
    read: (values) => ({ ...draft(actor, plan, values), visibility: readVisibility(values) }),
    preview: { template: "d6/apps/preview", context: (setup) => preview(actor, plan, setup) },
  });
}
