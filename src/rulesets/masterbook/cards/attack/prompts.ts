/** The dialogs that an attack card's buttons open. */
import type { CommandContext } from "../../../../core/cards/card-kind";
import { rowIn } from "../../../../core/cards/target-rows";
import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { sumOf } from "../../../../core/rules/parts";
import type { Args } from "../../../../core/world/command-args";
import { availableDeductions, bestDeductions, MAX_DEDUCTIONS } from "../../rules/combat/deductions";
import { afterDeductions, type Deduction, takeHit } from "../../rules/combat/harm";
import { difficultyField } from "../adjust-roll";
import { describeDamage, describeVitals } from "../describe";
import { modifierFields, readModifiers } from "../modifier-fields";
import { targetBeforeHit } from "./damage-commands";
import { adjustAttack } from "./gm-commands";
import { positionFields, readPositions } from "./position-fields";
import { type AttackCard, outcomeOf } from "./state";

export async function askDeductions(request: CommandContext<AttackCard>): Promise<Args | null> {
  const row = rowIn(request);
  const { result } = outcomeOf(request.card, row);
  const before = targetBeforeHit(request.message, row);
  const available = availableDeductions(result, before);
  const best = bestDeductions(result, before);
  // "wound" may be listed twice, and is ticked as often as the best pair holds it.
  const nth = (list: Deduction[], kind: Deduction): number => list.filter((each) => each === kind).length;
  const options = available.map((kind, index) => ({
    label: t(`MBEZ.Deduction.${kind}`),
    ticked: nth(available.slice(0, index), kind) < nth(best, kind),
  }));
  const after = (chosen: Deduction[]): string => describeVitals(takeHit(before, afterDeductions(result, chosen), 0));

  const deductions = await askWithTemplate<Deduction[]>({
    title: t("MBEZ.Deduction.Title", { name: row.name }),
    template: "masterbook/apps/deductions",
    context: { options, hit: describeDamage(result) },
    submit: { label: t("MBEZ.LifePoint.Spend"), icon: "fa-heart" },
    width: 380,
    read(values) {
      const chosen = available.filter((_, index) => values.checked(`deduction.${index}`));
      if (!chosen.length || chosen.length > MAX_DEDUCTIONS) throw new Refusal("MBEZ.Refusal.Deductions");
      return chosen;
    },
    preview: {
      template: "masterbook/apps/comparison",
      context: (chosen) => ({
        rows: [
          { label: t("MBEZ.Deduction.Without"), text: after([]) },
          { label: t("MBEZ.Deduction.With"), text: after(chosen) },
        ],
      }),
    },
  });
  return deductions && { deductions };
}

export function askAttackAdjustment({ card }: CommandContext<AttackCard>): Promise<Args | null> {
  const { roll, weapon } = card;
  const needsDn = roll && !card.targets.length && !weapon.area;
  return askWithTemplate<Args>({
    title: t("MBEZ.Adjust.Title"),
    template: "masterbook/apps/adjust-roll",
    context: {
      damage: { value: sumOf(weapon.damage) },
      difficulty: needsDn && difficultyField(roll.dn),
      positions: roll && positionFields(card, true),
      modifiers: roll && modifierFields([], roll.modifiers),
    },
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
    width: 500,
    read(values) {
      const { band, targets } = readPositions(values, card);
      return {
        dn: needsDn ? values.optionalInteger("dn") : (roll?.dn ?? null),
        modifiers: readModifiers(values),
        damage: values.integer("damage", sumOf(weapon.damage)),
        band,
        targets: targets.map(({ id, band, cover, surprise, defence }, index) => {
          return { id, band, cover, surprise, defence: values.integer(`target.${index}.defence`, sumOf(defence)) };
        }),
      };
    },
    preview: { template: "masterbook/apps/comparison", context: (args) => adjusted(structuredClone(card), args) },
  });
}

function adjusted(draft: AttackCard, args: Args): object {
  adjustAttack(draft, args);
  const rows = draft.targets.map((row) => {
    const { hit, suffered } = outcomeOf(draft, row);
    return { label: row.name, text: hit ? describeDamage(suffered) : t("MBEZ.Attack.Miss") };
  });
  return { rows };
}
