/** The modifiers that depend on the moment, such as keen hearing, which whoever rolls a row may claim. */
import type { Args } from "../../../../core/cards/card-kind";
import { asInteger, asList, malformed } from "../../../../core/commands/args";
import { t } from "../../../../core/foundry/i18n";
import { withoutZeros } from "../../../../core/rules/parts";
import { masterBookActorAt } from "../../data/actor";
import { rolledOf, subjectOf } from "../../data/terms";
import type { Modifier } from "../../rules/check";
import { momentModifiers } from "../../rules/item-modifiers";
import type { OfferedModifier } from "../modifier-fields";
import type { RequestRow } from "./state";

export function momentsOf({ actor, skill }: RequestRow): OfferedModifier[] {
  const items = masterBookActorAt(actor)?.itemsInEffect ?? [];
  return momentModifiers(items, rolledOf(subjectOf(skill))).map(({ when, label, ...modifier }) => ({
    ...modifier,
    label: t("MBEZ.Offer.When", { name: label, when }),
    ticked: false,
  }));
}

/** `amounts` has one number for each of `momentsOf`, 0 for one not claimed. Only what the items offer is accepted. */
export function claimed(row: RequestRow, { amounts = [] }: Args): Modifier[] {
  const offered = momentsOf(row);
  return withoutZeros(
    asList(amounts, asInteger).map((amount, index) => {
      const { label, value, upTo, on } = offered[index] ?? malformed();
      const ends = [value, upTo ?? value];
      if (amount && (amount < Math.min(...ends) || amount > Math.max(...ends))) malformed();
      return { label, value: amount, on };
    }),
  );
}
