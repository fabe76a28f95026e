/** The GM's change to a card's codes and difficulties. The dice that were rolled stay. */
import { askWithTemplate } from "../../../core/forms/form-dialog";
import { t } from "../../../core/foundry/i18n";
import type { Args } from "../../../core/world/command-args";
import { formatModifier } from "../rules/die-code";
import { readDieCode } from "./die-code-input";
import type { Bar } from "./kind";
import type { Slot } from "./points";

export function askAdjustment(slots: Slot[], bars: Bar[]): Promise<Args | null> {
  return askWithTemplate<Args>({
    title: t("MBEZ.Adjust.Title"),
    template: "d6/apps/adjust",
    context: {
      codes: slots.map(({ label, roll, about = roll.name }) => ({
        label: t("MBEZ.Roll.Title", { name: about, label }),
        value: roll.adjustment ? formatModifier(roll.adjustment) : "",
      })),
      difficulties: bars.map(({ label, holder }) => ({ label, value: holder.difficulty })),
    },
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
    read: (values) => ({
      codes: Object.fromEntries(slots.map(({ key }, index) => [key, readDieCode(values.text(`code.${index}`))])),
      difficulties: Object.fromEntries(
        bars.flatMap(({ key }, index) => {
          const difficulty = values.optionalInteger(`difficulty.${index}`);
          return difficulty === null ? [] : [[key, difficulty]];
        }),
      ),
    }),
  });
}
