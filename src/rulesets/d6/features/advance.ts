/** The dialogs that spend and give Character Points. */
import { ask } from "../../../core/forms/form-dialog";
import { askedIf, group, list, mapped, note, summary } from "../../../core/forms/groups";
import { type Choice, numberInput, select, tick } from "../../../core/forms/inputs";
import { t } from "../../../core/foundry/i18n";
import { orWarn, Refusal } from "../../../core/foundry/refusal";
import { nameOf } from "../../../core/world/actors";
import { type D6Actor, requireD6 } from "../data/actor";
import { labelOf, offeredSkills } from "../data/skills";
import { formatDieCode } from "../rules/die-code";
import { ATTRIBUTES } from "../rules/skills";
import { affordable, raiseOf, totalsWith } from "./purchases";
import { awardPoints, buyPip } from "./tasks";

/** Buys one pip with Character Points. */
export async function advance(actor: D6Actor): Promise<void> {
  const offered = new Map<string, number>();
  const choice = (key: string, heading: string): Choice<string> => {
    const { code, cost } = raiseOf(actor, key);
    offered.set(key, code);
    const codes = { from: formatDieCode(code), to: formatDieCode(code + 1) };
    return { value: key, group: heading, label: t("MBEZ.D6.Advance.Option", { name: labelOf(key), ...codes, cost }) };
  };
  const choices = [
    ...offeredSkills().map(({ key }) => choice(key, t("MBEZ.Tab.skills"))),
    ...ATTRIBUTES.map((key) => choice(key, t("MBEZ.D6.Advance.Attributes"))),
  ];
  const fields = group({
    points: summary(t("MBEZ.D6.Advance.Points", { points: actor.state.characterPoints })),
    hint: note(t("MBEZ.D6.Advance.Hint")),
    key: select({ label: t("MBEZ.D6.Advance.Raise"), choices }),
  });
  const chosen = await ask({
    title: t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label: t("MBEZ.D6.Advance.Title") }),
    form: mapped(fields, ({ key }) => affordable(requireD6(actor.parent), key)),
    submit: { label: t("MBEZ.D6.Advance.Submit"), icon: "fa-arrow-up" },
  });
  if (chosen) await buyPip({ actor: actor.parent.uuid, key: chosen.key, code: offered.get(chosen.key) ?? chosen.code });
}

/** The GM adds points. A total typed on the sheet would write over a purchase or another award made meanwhile. */
export async function award(actors: D6Actor[]): Promise<void> {
  const [first, another] = actors;
  if (!first) throw new Refusal("MBEZ.D6.Refusal.NoParty");
  const label = t("MBEZ.D6.Points.Award");
  const amounts = {
    characterPoints: numberInput({ label: t("MBEZ.D6.Points.Character"), value: 0, autofocus: true }),
    fatePoints: numberInput({ label: t("MBEZ.D6.Points.Fate"), value: 0 }),
  };
  const ticks = actors.map(({ parent }) => tick({ label: nameOf(parent), value: true }));
  const fields = group({
    hint: note(t("MBEZ.D6.Points.AwardHint")),
    points: group(amounts, { as: "columns" }),
    ticked: askedIf(another, list(ticks, { legend: t("MBEZ.Screen.Party"), as: "columns" })),
  });
  const answer = await ask({
    title: another ? label : t("MBEZ.Roll.Title", { name: nameOf(first.parent), label }),
    form: mapped(fields, ({ points, ticked }) => {
      const chosen = actors.filter((_, index) => ticked[index]);
      // Here, so that nobody has their share before another's is refused.
      if (another) for (const actor of chosen) totalsWith(actor, points);
      return { points, chosen };
    }),
    submit: { label, icon: "fa-star" },
  });
  if (!answer) return;
  for (const { parent } of answer.chosen) await orWarn(() => awardPoints({ actor: parent.uuid, ...answer.points }));
}
