import { ask } from "../../../core/forms/form-dialog";
import { askedIf, group, mapped, note } from "../../../core/forms/groups";
import { t } from "../../../core/foundry/i18n";
import type { CheckTerms } from "../rules/dice/check";
import type { ActorRoll } from "./actor-roll";
import { difficultyInput, modifiersInput } from "./roll-fields";
import { outcomeView } from "./roll-view";

export function adjustDialog(roll: ActorRoll, withDn: boolean): Promise<Pick<CheckTerms, "dn" | "modifiers"> | null> {
  const fields = {
    hint: note(t("MBEZ.Adjust.Hint")),
    dn: askedIf(withDn, difficultyInput(withDn ? roll.dn : null)),
    modifiers: modifiersInput([], roll.modifiers),
  };
  return ask({
    title: t("MBEZ.Adjust.Title"),
    form: mapped(group(fields), ({ dn, modifiers }) => ({ dn, modifiers })),
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
    preview: (changes) => ({
      custom: { template: "core/cards/outcome", context: outcomeView({ ...roll, ...changes }) },
    }),
  });
}
