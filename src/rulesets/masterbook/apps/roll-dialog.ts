import { ask } from "../../../core/apps/form-dialog";
import { readVisibility, visibilityField } from "../../../core/apps/visibility-field";
import { explain, t } from "../../../core/foundry/i18n";
import { chosenVisibility, type Visibility } from "../../../core/foundry/versions";
import { nameOf } from "../../../core/table/actors";
import { difficultyField } from "../cards/adjust-roll";
import { modifierFields, readModifiers, ticked } from "../cards/modifier-fields";
import type { MasterBookActor } from "../data/actor";
import type { Subject } from "../data/terms";
import type { CheckTerms } from "../rules/check";
import { checkOddsView } from "./odds-view";

/** What a click on the sheet, a macro or a button in a journal may say about a roll. */
export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** Null rolls for a total alone. */
  dn?: number | null;
  visibility?: Visibility;
}

export interface RollSetup {
  terms: CheckTerms;
  visibility: Visibility;
}

/** The line at the top of a roll dialog: what the actor brings, and whether tens roll again. */
export function termsSummary(terms: CheckTerms): object {
  return { ratings: explain(terms.ratings), tens: t(terms.openEnded ? "MBEZ.Roll.TensAgain" : "MBEZ.Roll.TensStand") };
}

export function rollTitle(actor: MasterBookActor, label: string): string {
  return t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label });
}

/** Lets the user set the DN, modifiers and audience of a roll, with its odds in view. */
export async function setUpRoll(
  actor: MasterBookActor,
  subject: Subject,
  terms: CheckTerms,
  { skipDialog, visibility = chosenVisibility() }: RollOptions,
): Promise<RollSetup | null> {
  if (skipDialog) return { terms, visibility };
  const offered = ticked(terms.modifiers);
  return ask<RollSetup>({
    title: rollTitle(actor, subject.label),
    template: "masterbook/apps/roll",
    context: {
      ...termsSummary(terms),
      difficulty: difficultyField(terms.dn),
      modifiers: modifierFields(offered),
      visibility: visibilityField(visibility),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    width: 460,
    read: (values) => ({
      terms: { ...terms, dn: values.optionalInteger("dn"), modifiers: readModifiers(values, offered) },
      visibility: readVisibility(values),
    }),
    preview: { template: "core/apps/odds", context: (setup) => checkOddsView(setup.terms) },
  });
}
