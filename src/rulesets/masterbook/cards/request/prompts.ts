import type { CommandContext } from "../../../../core/cards/card-kind";
import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import type { Args } from "../../../../core/world/command-args";
import { askAdjustment, difficultyField } from "../adjust-roll";
import { modifierFields } from "../modifier-fields";
import { claimed, momentsOf } from "./moments";
import { oddsLine } from "./row-view";
import { type RequestCard, rowIn, termsNow } from "./state";

/** With nothing to claim there is nothing to ask: the odds are on the card already. */
export async function askMoments(request: CommandContext<RequestCard>): Promise<Args | null> {
  const row = rowIn(request);
  const offered = momentsOf(row);
  const terms = termsNow(row);
  if (!offered.length || !terms) return {};
  return askWithTemplate<Args>({
    title: t("MBEZ.Roll.Title", { name: row.name, label: row.label }),
    template: "masterbook/gm/moments",
    context: { modifiers: { ...modifierFields(offered), typed: [] } },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    width: 540,
    read: (values) => ({
      amounts: offered.map(({ value }, index) =>
        values.checked(`offered.${index}`) ? values.integer(`amount.${index}`, value) : 0,
      ),
    }),
    preview: {
      template: "core/forms/odds",
      context: (args) => ({
        note: oddsLine(request.card, row, { ...terms, modifiers: [...terms.modifiers, ...claimed(row, args)] }),
      }),
    },
  });
}

export function askDifficulty({ card }: CommandContext<RequestCard>): Promise<Args | null> {
  return askWithTemplate<Args>({
    title: t("MBEZ.Adjust.Title"),
    template: "masterbook/gm/adjust-request",
    context: { difficulty: !card.opposed && difficultyField(card.dn), secret: card.secret },
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
    read: (values) => ({ dn: values.optionalInteger("dn"), secret: values.checked("secret") }),
  });
}

export async function askRowModifiers(request: CommandContext<RequestCard>): Promise<Args | null> {
  const { roll } = rowIn(request);
  const adjustment = roll && (await askAdjustment(roll, false));
  return adjustment && { modifiers: adjustment.modifiers };
}
