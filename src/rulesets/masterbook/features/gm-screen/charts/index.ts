/** Every number on these charts is read from `rules/`, so the screen cannot disagree with a card. */
import { characterCharts } from "./characters";
import type { ChartView } from "./chart-view";
import { combatCharts } from "./combat";
import { rollCharts } from "./rolls";
import { skillCharts } from "./skills";
import { woundCharts } from "./wounds";

export const CHART_PAGES: Record<string, () => ChartView[]> = {
  rolls: rollCharts,
  combat: combatCharts,
  wounds: woundCharts,
  skills: skillCharts,
  characters: characterCharts,
};
