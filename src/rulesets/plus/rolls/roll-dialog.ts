import { askWithTemplate } from "../../../core/forms/form-dialog";
import { readVisibility, visibilityField } from "../../../core/forms/visibility-field";
import { t } from "../../../core/foundry/i18n";
import type { Visibility } from "../../../core/foundry/versions";
import { nameOf } from "../../../core/world/actors";
import { oddsView, readSituation, situationFields } from "../cards/situation-fields";
import type { PlusCharacter } from "../data/character";
import { ratingText } from "../data/describe";
import { SETTINGS } from "../data/settings";
import { type Situation, type Subject, subjectsOf, termsFor, worldMargins } from "../data/terms";
import { MAX_POOL, stepsOf, wholeDice } from "../rules/pool";
import { readWithin } from "./read";

export interface Setup {
  situation: Situation;
  target: number | null;
  opposed: boolean;
  combat: boolean;
  willFirst: boolean;
  visibility: Visibility;
}

/** A first guess for the odds: the opponent's best weapon if the user may read their sheet, else an equal. */
function likelyDice(subject: Subject, opponent: PlusCharacter | null): number {
  const known = subject.weapon && opponent?.parent.testUserPermission(game.user, "OBSERVER");
  const weapons = known && opponent ? subjectsOf(opponent).filter(({ weapon }) => weapon) : [];
  return Math.max(...(weapons.length ? weapons : [subject]).map(({ regular, bonus }) => wholeDice(regular + bonus)));
}

export function askSetup(
  character: PlusCharacter,
  subject: Subject,
  usual: Setup,
  opponent: PlusCharacter | null,
): Promise<Setup | null> {
  return askWithTemplate({
    title: t("MBEZ.Roll.Title", { name: nameOf(character.parent), label: subject.label }),
    template: "plus/apps/roll",
    context: {
      ...usual,
      summary: `${subject.label} ${ratingText(subject)}`,
      opponent: opponent && nameOf(opponent.parent),
      theirDice: likelyDice(subject, opponent),
      situation: situationFields(character, usual.situation.challenges, subject.bonus > 0),
      visibility: visibilityField(usual.visibility),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    read(values) {
      const situation = readSituation(values, character);
      const opposed = values.text("against") === "roll";
      return {
        situation,
        opposed,
        terms: termsFor(character, subject, situation),
        theirDice: opposed ? readWithin(values, "theirDice", t("MBEZ.Plus.Roll.TheirDice"), 1, MAX_POOL) : 0,
        target: opposed ? null : values.optionalInteger("target"),
        combat: values.checked("combat"),
        willFirst: values.checked("willFirst"),
        visibility: readVisibility(values),
      };
    },
    preview: {
      template: "core/forms/odds",
      context({ terms, opposed, target, theirDice }) {
        const against = opposed || target !== null ? { number: target ?? 0, opposed, steps: stepsOf(theirDice) } : null;
        return oddsView(terms, against, worldMargins(), SETTINGS.fate.get());
      },
    },
  });
}
