import { ask } from "../apps/form-dialog";
import { t } from "../foundry/i18n";
import { Refusal } from "../refusal";
import { RULESETS } from "../registry";
import { chosenRulesets, isOn } from "./setting";

export async function chooseRulesets(): Promise<void> {
  const games = RULESETS.map(({ id }) => ({
    id,
    on: isOn(id),
    name: t(`MBEZ.Ruleset.${id}.name`),
    hint: t(`MBEZ.Ruleset.${id}.hint`),
  }));
  const chosen = await ask({
    title: t("MBEZ.Setting.games.name"),
    template: "core/apps/rulesets",
    context: { games },
    submit: { label: t("MBEZ.Common.Choose"), icon: "fa-check" },
    read(values) {
      if (!games.some(({ id }) => values.checked(id))) throw new Refusal("MBEZ.Refusal.NoRuleset");
      return Object.fromEntries(games.map(({ id }) => [id, values.checked(id)]));
    },
  });
  if (chosen) await chosenRulesets.set(chosen);
}
