/** The charts at the foot of the printed page. */
import { signed, t } from "../../../../core/foundry/i18n";
import { span } from "../../features/gm-screen/charts/chart-view";
import { bonusColumnsAround } from "../../rules/dice/bonus-chart";
import { SUCCESS_CHART } from "../../rules/dice/success";

/** Dice totals of 2 to 35. */
const BONUS_COLUMNS = 20;

export function chartsContext(): object {
  return {
    bonusChart: bonusColumnsAround(2, BONUS_COLUMNS).map(({ from, to, bonus }) => ({
      total: span(from, to),
      bonus: bonus ? signed(bonus) : "0",
    })),
    levels: SUCCESS_CHART.slice(1).map(([upTo, level], index) => ({
      points: span((SUCCESS_CHART[index]?.[0] ?? 0) + 1, upTo),
      label: t(`MBEZ.Level.${level}`),
    })),
  };
}
