import { numeral, t } from "../../../../core/foundry/i18n";
import type { RollCard } from "../../cards/roll-state";
import { degreeName, diceText } from "../../data/labels";
import { RUNGS } from "../../rules/ladder";
import { chanceOf, resultOdds } from "../../rules/odds";
import { contestMargin, type Group } from "../../rules/throw";

export type Sides = Pick<RollCard, "allies" | "rivals">;
type Row = [label: string, holds: (result: number) => boolean];

const MOST_RUNGS = 5;

/** The rungs above Weak that are in doubt, thinned evenly when there are many; with none in doubt, the sure one. */
function rungRows(results: number[]): Row[] {
  const [least, most] = [Math.min(...results), Math.max(...results)];
  const open = RUNGS.filter((rung) => rung > Math.max(0, least) && rung <= most);
  const step = Math.max(1, (open.length - 1) / (MOST_RUNGS - 1));
  const shown = Array.from({ length: MOST_RUNGS }, (_, index) => open[Math.round(index * step)] ?? []).flat();
  const sure = least < 0 ? [] : RUNGS.filter((rung) => rung <= least).slice(-1);
  return (shown.length ? shown : sure).map((rung) => [
    t("MBEZ.Degrees.Odds.AtLeast", { name: degreeName(rung), value: numeral(rung) }),
    (result) => result >= rung,
  ]);
}

/** For the `degrees/apps/preview` template. */
export function oddsView(groups: (Group & { label: string })[], { allies, rivals }: Sides): object {
  const odds = resultOdds(groups);
  const results = [...odds.keys()];
  const of = (side: Sides["allies"]): number[] => side.map(({ result }) => result);
  const rows = rungRows(results);
  if (results.some((result) => result < -1)) rows.push([t("MBEZ.Degrees.Odds.Below"), (result) => result < -1]);
  if (rivals.length) {
    rows.unshift([t("MBEZ.Degrees.Odds.Win"), (result) => contestMargin([result, ...of(allies)], of(rivals)) > 0]);
  }
  return {
    dice: groups.map((group) => ({ label: group.label, code: diceText(group), negative: group.role === "negative" })),
    columns: [t("MBEZ.Degrees.Odds.Chance")],
    rows: rows.map(([label, holds]) => ({ label, chances: [chanceOf(odds, holds)] })),
    note: groups.length ? "" : t("MBEZ.Degrees.Odds.NoDice"),
  };
}
