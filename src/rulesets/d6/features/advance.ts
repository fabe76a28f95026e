/** The dialogs that spend and give Character Points. */
import { ask } from "../../../core/forms/form-dialog";
import { group, mapped, note, summary } from "../../../core/forms/groups";
import { type Choice, numberInput, select } from "../../../core/forms/inputs";
import { t } from "../../../core/foundry/i18n";
import { nameOf } from "../../../core/world/actors";
import { type D6Actor, requireD6 } from "../data/actor";
import { labelOf, offeredSkills } from "../data/skills";
import { formatDieCode } from "../rules/die-code";
import { ATTRIBUTES } from "../rules/skills";
import { affordable, raiseOf } from "./purchases";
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
export async function award({ parent }: D6Actor): Promise<void> {
  const points = {
    characterPoints: numberInput({ label: t("MBEZ.D6.Points.Character"), value: 0, autofocus: true }),
    fatePoints: numberInput({ label: t("MBEZ.D6.Points.Fate"), value: 0 }),
  };
  const answer = await ask({
    title: t("MBEZ.Roll.Title", { name: nameOf(parent), label: t("MBEZ.D6.Points.Award") }),
    form: group({ hint: note(t("MBEZ.D6.Points.AwardHint")), points: group(points, { as: "columns" }) }),
    submit: { label: t("MBEZ.D6.Points.Award"), icon: "fa-star" },
  });
  if (answer) await awardPoints({ actor: parent.uuid, ...answer.points });
}
