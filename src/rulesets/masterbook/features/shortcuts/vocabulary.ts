import { t } from "../../../../core/foundry/i18n";
import { labelOf, skillKeys } from "../../data/skills";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { DIFFICULTIES } from "../../rules/dice/difficulty";
import type { Vocabulary } from "../../rules/inline-roll";

/** Keys are taken as well as names, so that a text still works after a skill is renamed or in another language. */
export function vocabulary(): Vocabulary {
  return {
    subjects: [...ATTRIBUTES, ...skillKeys()].map((key) => ({ value: key, names: [labelOf(key), key] })),
    difficulties: Object.entries(DIFFICULTIES).map(([key, value]) => ({
      value,
      names: [t(`MBEZ.Difficulty.${key}`), key],
    })),
  };
}
