/** The GM's change to a card's codes and difficulties. The dice that were rolled stay. */
import { ask } from "../../../core/forms/form-dialog";
import { group, list, mapped, note } from "../../../core/forms/groups";
import { optionalNumberInput } from "../../../core/forms/inputs";
import { t } from "../../../core/foundry/i18n";
import type { Args } from "../../../core/world/command-args";
import { dieCodeInput } from "./die-code-input";
import type { Slot } from "./points";

/** A difficulty on a card, for the GM to change. */
export interface Bar {
  key: string;
  label: string;
  holder: { difficulty: number | null };
}

/** An emptied input changes nothing. */
function keyed(entries: { key: string }[], values: (number | null)[]): Args {
  return Object.fromEntries(
    entries.flatMap(({ key }, index) => (values[index] === null ? [] : [[key, values[index]]])),
  );
}

export function askAdjustment(slots: Slot[], bars: Bar[]): Promise<Args | null> {
  const fields = group({
    hint: note(t("MBEZ.Adjust.Hint")),
    difficulties: list(
      bars.map(({ label, holder }) => optionalNumberInput({ label, value: holder.difficulty })),
      { legend: t("MBEZ.Roll.Difficulty"), as: "columns" },
    ),
    codes: list(
      slots.map(({ label, roll, about = roll.name }) =>
        dieCodeInput(t("MBEZ.Roll.Title", { name: about, label }), roll.adjustment),
      ),
      { legend: t("MBEZ.Modifier.Title"), as: "columns" },
    ),
  });
  return ask({
    title: t("MBEZ.Adjust.Title"),
    form: mapped(fields, ({ codes, difficulties }) => ({
      codes: keyed(slots, codes),
      difficulties: keyed(bars, difficulties),
    })),
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
  });
}
