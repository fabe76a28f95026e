import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { counted, t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { DAY_SECONDS } from "../../rules/combat/healing";
import { ROUND_SECONDS } from "../../rules/combat/vitals";

const UNIT_SECONDS = { rounds: ROUND_SECONDS, minutes: 60, hours: 60 * 60, days: DAY_SECONDS };
type Unit = keyof typeof UNIT_SECONDS;
const UNITS = Object.keys(UNIT_SECONDS) as Unit[];

export interface Span {
  count: number;
  unit: Unit;
}

/** A knockdown, a knockout, a K, a night's sleep and a healing roll. */
export const USUAL_SPANS: readonly Span[] = [
  { count: 1, unit: "rounds" },
  { count: 1, unit: "minutes" },
  { count: 30, unit: "minutes" },
  { count: 8, unit: "hours" },
  { count: 1, unit: "days" },
];

export function spanLabel({ count, unit }: Span): string {
  return counted(`MBEZ.Screen.Span.${unit}`, count);
}

export async function passTime(span: Span): Promise<void> {
  await game.time.advance(span.count * UNIT_SECONDS[span.unit]);
  ui.notifications.info(t("MBEZ.Screen.Passed", { span: spanLabel(span) }));
}

export async function askAndPassTime(): Promise<void> {
  const span = await askWithTemplate<Span>({
    title: t("MBEZ.Screen.PassTime"),
    template: "masterbook/gm/pass-time",
    context: { units: Object.fromEntries(UNITS.map((unit) => [unit, t(`MBEZ.Screen.Units.${unit}`)])) },
    submit: { label: t("MBEZ.Screen.PassTime"), icon: "fa-hourglass-half" },
    width: 340,
    read(values) {
      const count = Number(values.text("count"));
      if (!Number.isInteger(count) || values.integer("count") < 1) throw new Refusal("MBEZ.Screen.BadSpan");
      return { count, unit: values.choice("unit", UNITS, "days") };
    },
  });
  if (span) await passTime(span);
}
