import { askWithTemplate } from "../../../core/forms/form-dialog";
import { readVisibility, visibilityField } from "../../../core/forms/visibility-field";
import { grouped, t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { sumOf } from "../../../core/rules/parts";
import { difficultyField } from "../cards/adjust-roll";
import { positionFields, readPositions } from "../cards/attack/position-fields";
import { type AttackCard, hidesHeldDefence } from "../cards/attack/state";
import { modifierFields, type OfferedModifier, readModifiers } from "../cards/modifier-fields";
import { isConcealed } from "../cards/secrets";
import type { MasterBookActor } from "../data/actor";
import { isRanged } from "../data/attacks";
import { againstNobody, attackOdds } from "../rules/combat/attack";
import { checkOddsView, oddsTable } from "./odds-view";
import { type RollSetup, rollTitle, termsSummary } from "./roll-dialog";

export type AttackSetup = RollSetup & Pick<AttackCard, "weapon" | "band" | "targets">;

/** Ruling 13. With several targets, the attack goes ahead if any is in range. */
export function requireInRange({ weapon, targets }: AttackSetup): void {
  const [first] = targets;
  if (!first || targets.some(({ band }) => band !== "out")) return;
  if (!isRanged(weapon))
    throw new Refusal("MBEZ.Reach.TooFar", { name: first.name, metres: grouped(first.metres ?? 0) });
  throw new Refusal("MBEZ.Refusal.OutOfRange", { name: weapon.name, metres: weapon.limits.at(-1) ?? 0 });
}

export function askAttack(
  actor: MasterBookActor,
  setup: AttackSetup,
  offered: readonly OfferedModifier[],
  warnings: readonly string[],
): Promise<AttackSetup | null> {
  const { terms, weapon, targets } = setup;
  return askWithTemplate<AttackSetup>({
    title: rollTitle(actor, weapon.name),
    template: "masterbook/apps/roll",
    context: {
      ...termsSummary(terms),
      warnings,
      damage: t("MBEZ.Attack.DamageValue", { damage: sumOf(weapon.damage) }),
      untargeted: !targets.length,
      difficulty: !targets.length && !weapon.area && difficultyField(terms.dn),
      positions: positionFields(setup),
      modifiers: modifierFields(offered),
      visibility: visibilityField(setup.visibility),
    },
    submit: { label: t("MBEZ.Attack.Attack"), icon: "fa-crosshairs" },
    width: 500,
    read(values) {
      const answer = {
        weapon,
        ...readPositions(values, setup),
        terms: { ...terms, dn: values.optionalInteger("dn"), modifiers: readModifiers(values, offered) },
        visibility: readVisibility(values),
      };
      requireInRange(answer);
      return answer;
    },
    preview: { template: "core/forms/odds", context: attackOddsView },
  });
}

function attackOddsView({ terms, weapon, band, targets }: AttackSetup): object {
  if (!targets.length) return checkOddsView(againstNobody(terms, weapon, band));
  const known = targets.filter((row) => !isConcealed(row) && !hidesHeldDefence(row));
  const rows = known.flatMap((row) => {
    const { hit, wound } = attackOdds(terms, weapon, row);
    return [
      { label: t("MBEZ.Odds.Hit", { name: row.name }), odds: hit },
      { label: t("MBEZ.Odds.Wound", { name: row.name }), odds: wound },
    ];
  });
  return oddsTable(rows, known.length < targets.length ? t("MBEZ.Odds.Secret") : "");
}
