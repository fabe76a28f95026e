import { counted, signed, t } from "../../../../../core/foundry/i18n";
import { skillLabel } from "../../../data/skills";
import { FIRST_AID_DNS, HEALING_CHART } from "../../../rules/combat/healing";
import { K_REST_SECONDS, KNOCKOUT_SECONDS } from "../../../rules/combat/time";
import { canAct, DEADLY_WOUNDS, isDead, UNHURT } from "../../../rules/combat/vitals";
import { woundPenalty } from "../../../rules/dice/penalties";
import { spanLabel } from "../../../../../features/gm-screen/pass-time";
import { type Cell, type ChartView, NOTHING, range } from "../../../../../features/gm-screen/charts";

function severity(wounds: number): string {
  return wounds ? `${wounds}. ${t(`MBEZ.Severity.${wounds}`)}` : t("MBEZ.Charts.KnockoutOnly");
}

function penalties(wounds: number): Cell[] {
  const vitals = { ...UNHURT, wounds, lifePoints: 0 };
  return (["prowess", "wits"] as const).map((attribute) => {
    if (!canAct(vitals)) return t(isDead(vitals) ? "MBEZ.Status.dead" : "MBEZ.Status.unconscious");
    const penalty = woundPenalty(vitals, attribute);
    return penalty ? signed(penalty) : NOTHING;
  });
}

function healing(wounds: number): Cell[] {
  const row = HEALING_CHART[wounds - 1];
  if (!row) return [NOTHING, NOTHING, NOTHING, NOTHING];
  return [row.resistPain, row.medicine, row.dn, counted("MBEZ.Screen.Span.days", row.days)];
}

export function woundCharts(): ChartView[] {
  const minutes = (seconds: number): string => spanLabel({ count: seconds / 60, unit: "minutes" });
  return [
    {
      title: t("MBEZ.Charts.Healing"),
      columns: [
        t("MBEZ.Source.Wounds"),
        ...["firstAid", "resistPain", "medicine"].map(skillLabel),
        t("MBEZ.Recovery.Title"),
        t("MBEZ.Charts.Every"),
      ],
      rows: FIRST_AID_DNS.map((dn, wounds) => [severity(wounds), dn, ...healing(wounds)]),
      wide: true,
    },
    {
      title: t("MBEZ.Charts.Penalties"),
      columns: [t("MBEZ.Source.Wounds"), t("MBEZ.Charts.Physical"), t("MBEZ.Charts.Other")],
      rows: range(1, DEADLY_WOUNDS).map((wounds) => [severity(wounds), ...penalties(wounds)]),
      wide: true,
    },
    {
      title: t("MBEZ.Charts.Lasts"),
      rows: [
        [t("MBEZ.Charts.LoneK"), minutes(K_REST_SECONDS)],
        [t("MBEZ.Charts.Knockout"), minutes(KNOCKOUT_SECONDS)],
        [t("MBEZ.Charts.LoneO"), t("MBEZ.Charts.TheRound")],
      ],
    },
  ];
}
