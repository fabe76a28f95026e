import { signed, t } from "../../../../../core/foundry/i18n";
import { allSkills, attributeLabel, skillLabel } from "../../../data/skills";
import { skillChart, type SkillChart } from "../../../rules/dice/skill-charts";
import type { Cell, ChartView } from "../../../../../features/gm-screen/charts";

function baseOf(skill: string, { base, opposed }: SkillChart): string {
  if (skill === "running") return t("MBEZ.Charts.RunningBase");
  if (!opposed) return base === undefined ? "" : t("MBEZ.Charts.Base", { dn: base });
  const attributes = new Intl.ListFormat(game.i18n.lang, { type: "disjunction" });
  return t("MBEZ.Charts.OpposedBase", {
    attribute: attributes.format(opposed.attributes.map(attributeLabel)),
    skill: skillLabel(opposed.skill),
  });
}

function rowsOf({ difficulties = {}, modifiers = {} }: SkillChart): Cell[][] {
  const amount = (value: number | [number, number]): string =>
    typeof value === "number"
      ? signed(value)
      : t("MBEZ.Charts.Between", { from: signed(value[0]), to: signed(value[1]) });
  return [
    ...Object.entries(difficulties).map(([key, dn]) => [t(`MBEZ.SkillChart.${key}`), dn]),
    ...Object.entries(modifiers).map(([key, value]) => [t(`MBEZ.SkillChart.${key}`), amount(value)]),
  ];
}

export function skillCharts(): ChartView[] {
  return allSkills().flatMap(({ key, label, hidden }) => {
    const chart = skillChart(key);
    return hidden || !Object.keys(chart).length ? [] : { title: label, rows: rowsOf(chart), note: baseOf(key, chart) };
  });
}
