/** The modifiers of a roll as dialog fields (the `masterbook/apps/modifiers` partial) and as command arguments. */
import type { FormValues } from "../../../core/forms/form-values";
import { signed, t } from "../../../core/foundry/i18n";
import { withoutZeros } from "../../../core/rules/parts";
import type { Modifier } from "../rules/dice/check";
import type { OfferedModifier } from "./tick-boxes";

export type { OfferedModifier };

const TARGETS = ["dn", "total"] as const;
const SPARE_ROWS = 5;

export function ticked(modifiers: readonly Modifier[]): OfferedModifier[] {
  return modifiers.map((modifier) => ({ ...modifier, ticked: true }));
}

function amountsOf({ value, upTo }: OfferedModifier): object[] {
  if (typeof upTo !== "number" || upTo === value) return [];
  return Array.from({ length: Math.abs(upTo - value) + 1 }, (_, step) => {
    const amount = value + step * Math.sign(upTo - value);
    return { amount, text: signed(amount) };
  });
}

/** `typed` are shown in rows that can be edited, followed by empty ones. */
export function modifierFields(offered: readonly OfferedModifier[], typed: readonly Modifier[] = []): object {
  const spares = Array.from({ length: SPARE_ROWS }, (_, index) => ({ on: "dn", hidden: index > 0 }));
  return {
    offered: offered.map((modifier) => ({
      ...modifier,
      amounts: amountsOf(modifier),
      target: t(`MBEZ.Modifier.${modifier.on}`),
    })),
    typed: [...typed, ...spares],
    targets: Object.fromEntries(TARGETS.map((on) => [on, t(`MBEZ.Modifier.${on}`)])),
  };
}

export function readModifiers(values: FormValues, offered: readonly OfferedModifier[] = []): Modifier[] {
  const modifiers: Modifier[] = offered.flatMap(({ label, value, on }, index) =>
    values.checked(`offered.${index}`) ? { label, value: values.integer(`amount.${index}`, value), on } : [],
  );
  for (let row = 0; values.has(`typed.${row}.value`); row++) {
    modifiers.push({
      label: values.text(`typed.${row}.label`) || t("MBEZ.Modifier.Unnamed"),
      value: values.integer(`typed.${row}.value`),
      on: values.choice(`typed.${row}.on`, TARGETS, "dn"),
    });
  }
  return withoutZeros(modifiers);
}
