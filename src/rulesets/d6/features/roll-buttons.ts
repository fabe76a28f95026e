/** The words of `[[/check …]]` in D6. */
import { t } from "../../../core/foundry/i18n";
import type { ButtonRules } from "../../../features/roll-buttons/button-rules";
import { everySkill, RESIST_SHOCK } from "../rolls/rollables";
import { DIFFICULTIES } from "../rules/difficulty";

export const BUTTON_RULES: ButtonRules = {
  vocabulary: () => ({
    subjects: [...everySkill(), { id: RESIST_SHOCK, name: t("MBEZ.D6.Shock.Title") }].map(({ id, name }) => ({
      value: id,
      names: [name, id],
    })),
    difficulties: Object.entries(DIFFICULTIES).map(([key, value]) => ({
      value,
      names: [t(`MBEZ.D6.Difficulty.${key}`), key],
    })),
  }),
};
