import { t } from "../foundry/i18n";
import { chosenVisibility, VISIBILITIES, type Visibility } from "../foundry/versions";
import type { FormValues } from "./form-values";

/** The context of the `core/forms/visibility` partial. */
export function visibilityField(selected: Visibility = chosenVisibility()): object {
  return { selected, choices: Object.fromEntries(VISIBILITIES.map((each) => [each, t(`MBEZ.Visibility.${each}`)])) };
}

export function readVisibility(values: FormValues): Visibility {
  return values.choice("visibility", VISIBILITIES, "gm");
}
