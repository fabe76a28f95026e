import { askWithTemplate } from "../../../core/forms/form-dialog";
import { readVisibility, visibilityField } from "../../../core/forms/visibility-field";
import { explain, t } from "../../../core/foundry/i18n";
import { chosenVisibility, type Visibility } from "../../../core/foundry/versions";
import type { Part } from "../../../core/rules/parts";
import { nameOf } from "../../../core/world/actors";
import type { AnnouncedTerms } from "../cards/actor-roll";
import { difficultyField } from "../cards/adjust-roll";
import { modifierFields, type OfferedModifier, readModifiers } from "../cards/modifier-fields";
import { preRoll } from "../cards/pre-roll";
import { hidesDn } from "../cards/secrets";
import type { MasterBookActor } from "../data/actor";
import type { Subject } from "../data/terms";
import type { CheckTerms, Modifier } from "../rules/dice/check";
import { checkOddsView } from "./odds-view";
import { offersFor, tickedAtFirst } from "./offers";
import { actionWarnings, notifyOf } from "./warnings";

/** What a click on the sheet, a macro or a button in a journal may say about a roll. */
export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** Null rolls for a total alone. */
  dn?: number | null;
  /** Added to the roll, ticked. */
  modifiers?: Modifier[];
  visibility?: Visibility;
}

/** What a dialog shows beyond the actor's own numbers. */
export interface DialogExtras {
  difficulties?: Part[];
  offered?: OfferedModifier[];
  hint?: string;
}

export interface RollSetup {
  terms: AnnouncedTerms;
  visibility: Visibility;
}

/** The line at the top of a roll dialog: what the actor brings, and whether tens roll again. */
export function termsSummary(terms: CheckTerms): object {
  return { ratings: explain(terms.ratings), tens: t(terms.openEnded ? "MBEZ.Roll.TensAgain" : "MBEZ.Roll.TensStand") };
}

export function rollTitle(actor: MasterBookActor, label: string): string {
  return t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label });
}

/** Whatever DN a GM rolls against is theirs, whoever's sheet they roll from. */
export function asSetBy(user: User.Implementation, terms: AnnouncedTerms): AnnouncedTerms {
  return user.isGM ? { ...terms, secretDn: true } : terms;
}

/** Lets the user set the DN, modifiers and audience of a roll, with its odds in view. */
export async function setUpRoll(
  actor: MasterBookActor,
  subject: Subject,
  proposed: AnnouncedTerms,
  { skipDialog, modifiers, visibility = chosenVisibility() }: RollOptions,
  { difficulties, offered: further = [], hint }: DialogExtras = {},
): Promise<RollSetup | null> {
  const terms = preRoll(actor, subject, asSetBy(game.user, proposed));
  if (!terms) return null;
  // A hidden DN stays as it is.
  const hidden = hidesDn(terms);
  const offered = [...offersFor(actor, subject, terms.modifiers, modifiers), ...further];
  // A roll of an attribute alone is no action.
  const warnings = subject.skill ? actionWarnings(actor) : [];
  if (skipDialog) {
    notifyOf(warnings);
    return { terms: { ...terms, modifiers: tickedAtFirst(offered) }, visibility };
  }
  return askWithTemplate<RollSetup>({
    title: rollTitle(actor, subject.label),
    template: "masterbook/apps/roll",
    context: {
      ...termsSummary(terms),
      warnings,
      hint,
      difficulty: !hidden && difficultyField(terms.dn, difficulties),
      modifiers: modifierFields(offered),
      visibility: visibilityField(visibility),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    width: further.length ? 540 : 460,
    read: (values) => ({
      terms: {
        ...terms,
        dn: hidden ? terms.dn : values.optionalInteger("dn"),
        modifiers: readModifiers(values, offered),
      },
      visibility: readVisibility(values),
    }),
    preview: { template: "core/forms/odds", context: (setup) => checkOddsView(setup.terms, hidden) },
  });
}
