/** The modifiers that depend on the moment, which whoever rolls may claim. */
import { t } from "../../../core/foundry/i18n";
import type { MasterBookActor } from "../data/actor";
import { rolledOf, type Subject } from "../data/terms";
import { momentModifiers } from "../rules/character/item-modifiers";
import type { Modifier } from "../rules/dice/check";
import { skillChart } from "../rules/dice/skill-charts";

/** A modifier that the user may tick or untick. */
export interface OfferedModifier extends Modifier {
  ticked: boolean;
  /** The user picks an amount from `value` to this. */
  upTo?: number | null;
  /** Short enough to share a line with another. */
  brief?: boolean;
}

export function itemTickBoxes(actor: MasterBookActor, subject: Subject): OfferedModifier[] {
  return momentModifiers(actor.itemsInEffect, rolledOf(subject)).map(({ when, label, ...modifier }) => ({
    ...modifier,
    label: t("MBEZ.Offer.When", { name: label, when }),
    ticked: false,
  }));
}

/** Being untrained is no matter of the moment: `termsFor` counts it. */
export function chartTickBoxes(skill: string): OfferedModifier[] {
  const circumstances = Object.entries(skillChart(skill).modifiers ?? {}).filter(([key]) => key !== "untrained");
  return circumstances.map(([key, amount]) => {
    const [value, upTo] = typeof amount === "number" ? [amount, null] : amount;
    return { label: t(`MBEZ.SkillChart.${key}`), value, upTo, on: "dn", ticked: false, brief: true };
  });
}
