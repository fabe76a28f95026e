/** Damage and its consequences in words. */
import { counted, t } from "../../../core/foundry/i18n";
import type { DamageResult } from "../rules/combat/damage-chart";
import { DEADLY_WOUNDS, isDead, isUnconscious, type Vitals } from "../rules/combat/vitals";

function listOr(parts: (string | false)[], empty: string): string {
  return parts.filter(Boolean).join(", ") || t(empty);
}

/** "2 wounds, K, knockdown". */
export function describeDamage({ wounds, knockout, knockdown }: DamageResult): string {
  return listOr(
    [
      wounds > 0 && counted("MBEZ.Damage.Wounds", wounds),
      knockout !== "" && t(`MBEZ.Knockout.${knockout}`),
      knockdown && t("MBEZ.Damage.Knockdown"),
    ],
    "MBEZ.Damage.None",
  );
}

export function describeVitals(vitals: Vitals): string {
  const { wounds, k, o, knockdown, slain } = vitals;
  const count = wounds > 0 && counted("MBEZ.Damage.Wounds", wounds);
  if (isDead(vitals))
    return listOr([count, t(wounds === DEADLY_WOUNDS && !slain ? "MBEZ.Damage.Dying" : "MBEZ.Damage.Dead")], "");
  return listOr(
    [
      count,
      k && t("MBEZ.Knockout.K"),
      o && t("MBEZ.Knockout.O"),
      knockdown && t("MBEZ.Damage.Knockdown"),
      isUnconscious(vitals) && t("MBEZ.Damage.Unconscious"),
    ],
    "MBEZ.Damage.Unhurt",
  );
}
