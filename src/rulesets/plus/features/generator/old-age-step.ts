import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { sum } from "../../../../core/rules/parts";
import { readWithin } from "../../rolls/read";
import { DECLINING, type Declining, losable } from "../../rules/age-effects";
import type { Characteristics } from "../../rules/characteristics";
import type { Skill } from "../../rules/skills";

/** The dice that the player takes away past 65, by characteristic or skill id. */
export async function askLosses(
  decline: Record<Declining, number>,
  characteristics: Characteristics,
  skills: readonly Skill[],
): Promise<Record<string, number> | null> {
  const groups = DECLINING.map((group) => {
    const available = losable(group, characteristics, skills);
    const rows = Object.entries(available).map(([key, most]) => {
      const label = skills.find(({ id }) => id === key)?.name ?? t(`MBEZ.Plus.Characteristic.${key}`);
      return { key, most, label };
    });
    return { name: t(`MBEZ.Plus.Declining.${group}`), due: decline[group], rows };
  }).filter(({ due }) => due > 0);
  if (!groups.length) return {};

  return askWithTemplate({
    title: t("MBEZ.Plus.Generator.OldAge"),
    template: "plus/generator/old-age",
    context: { groups },
    submit: { label: t("MBEZ.Plus.Generator.Remove"), icon: "fa-check" },
    read(values) {
      const losses = groups.flatMap(({ name, due, rows }) => {
        const taken = rows.map(({ key, label, most }) => [key, readWithin(values, key, label, 0, most)] as const);
        const count = sum(taken.map(([, dice]) => dice));
        if (count !== due) throw new Refusal("MBEZ.Plus.Refusal.Losses", { name, due, count });
        return taken;
      });
      return Object.fromEntries(losses);
    },
  });
}
