import { ask } from "../../../../core/forms/form-dialog";
import { group, list, mapped } from "../../../../core/forms/groups";
import { numberInput } from "../../../../core/forms/inputs";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { sum } from "../../../../core/rules/parts";
import { DECLINING, type Declining, losable } from "../../rules/age-effects";
import type { Characteristics } from "../../rules/characteristics";
import type { Skill } from "../../rules/skills";

/** The dice that the player takes away past 65, by characteristic or skill id. */
export async function askLosses(
  decline: Record<Declining, number>,
  characteristics: Characteristics,
  skills: readonly Skill[],
): Promise<Record<string, number> | null> {
  const groups = DECLINING.filter((each) => decline[each] > 0).map((declining) => {
    const [name, due] = [t(`MBEZ.Plus.Declining.${declining}`), decline[declining]];
    const rows = Object.entries(losable(declining, characteristics, skills)).map(([key, max]) => {
      const label = skills.find(({ id }) => id === key)?.name ?? t(`MBEZ.Plus.Characteristic.${key}`);
      const hint = t("MBEZ.Plus.Generator.UpTo", { most: max });
      return [key, numberInput({ label, hint, labelAt: "beside", value: 0, min: 0, max })] as const;
    });
    const layout = { legend: name, detail: t("MBEZ.Plus.Generator.Due", { due }), className: "mbez-plus-counts" };
    return mapped(group(Object.fromEntries(rows), layout), (taken) => {
      const count = sum(Object.values(taken));
      if (count !== due) throw new Refusal("MBEZ.Plus.Refusal.Losses", { name, due, count });
      return Object.entries(taken);
    });
  });
  if (!groups.length) return {};
  return ask({
    title: t("MBEZ.Plus.Generator.OldAge"),
    form: mapped(list(groups), (losses) => Object.fromEntries(losses.flat())),
    submit: { label: t("MBEZ.Plus.Generator.Remove"), icon: "fa-check" },
  });
}
