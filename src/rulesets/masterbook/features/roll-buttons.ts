/** What `[[/check …]]` and `[[/damage …]]` mean in MasterBook. */
import { t } from "../../../core/foundry/i18n";
import type { Vocabulary } from "../../../core/rules/inline-check";
import type { ButtonRules } from "../../../features/roll-buttons/button-rules";
import { keepsSecrets } from "../data/settings";
import { labelOf, skillKeys } from "../data/skills";
import { skillId } from "../rolls/rollables";
import { ATTRIBUTES } from "../rules/character/attributes";
import { readDamage } from "../rules/combat/inline-damage";
import { DIFFICULTIES } from "../rules/dice/difficulty";

/** Keys are taken as well as names, so that a text still works after a skill is renamed or in another language. */
export function vocabulary(): Vocabulary {
  return {
    subjects: [...ATTRIBUTES, ...skillKeys()].map((key) => ({ value: skillId(key), names: [labelOf(key), key] })),
    difficulties: Object.entries(DIFFICULTIES).map(([key, value]) => ({
      value,
      names: [t(`MBEZ.Difficulty.${key}`), key],
    })),
  };
}

export const BUTTON_RULES: ButtonRules = {
  vocabulary,
  describe: (label, dn) => (keepsSecrets() ? label : t("MBEZ.Inline.Check", { label, dn })),
  options: (difficulty) => ({ difficulty, secretDn: true }),

  damage(text) {
    const hazard = readDamage(text);
    if ("mistake" in hazard) return hazard;
    const notes = [hazard.damageType, hazard.ignoresArmor && t("MBEZ.Inline.IgnoresArmor")].filter(Boolean).join(", ");
    return {
      label: t(notes ? "MBEZ.Inline.DamageOf" : "MBEZ.Inline.Damage", { value: hazard.value, notes }),
      deal: async (name, targets) => (await import("../rolls/deal-damage")).postDamage({ ...hazard, name }, targets),
    };
  },
};
