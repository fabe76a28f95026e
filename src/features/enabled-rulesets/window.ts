import { askWithTemplate } from "../../core/forms/form-dialog";
import { t } from "../../core/foundry/i18n";
import { Refusal } from "../../core/foundry/refusal";
import { chosenRulesets, isOn } from "../../core/world/enabled-rulesets";
import { RULESETS } from "../../core/world/ruleset";

export async function chooseRulesets(): Promise<void> {
  const games = RULESETS.map(({ id }) => ({
    id,
    on: isOn(id),
    name: t(`MBEZ.Ruleset.${id}.name`),
    hint: t(`MBEZ.Ruleset.${id}.hint`),
  }));
  const chosen = await askWithTemplate({
    title: t("MBEZ.Setting.games.name"),
    template: "core/forms/rulesets",
    context: { games },
    submit: { label: t("MBEZ.Common.Choose"), icon: "fa-check" },
    read(values) {
      if (!games.some(({ id }) => values.checked(id))) throw new Refusal("MBEZ.Refusal.NoRuleset");
      return Object.fromEntries(games.map(({ id }) => [id, values.checked(id)]));
    },
  });
  if (chosen) await chosenRulesets.set(chosen);
}
