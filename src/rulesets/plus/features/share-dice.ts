import { ask } from "../../../core/forms/form-dialog";
import type { FormField } from "../../../core/forms/form-field";
import { askedIf, group, mapped, note } from "../../../core/forms/groups";
import { numberInput } from "../../../core/forms/inputs";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { requirePlus } from "../data/character";
import { ratingText } from "../data/terms";
import { withSkillEdit } from "../rules/edits";
import { MAX_DICE } from "../rules/pool";
import { martialLeft, plusesLeft, takesPlus } from "../rules/sharing";
import { type Build, excessOf, martialRoom, ratingOf, type Skill } from "../rules/skills";
import { changeSkills } from "./tasks";

type Share = "martial" | "traded" | "plus";

/** The most that a skill may have of each. */
const MOST: Record<Share, (skill: Skill, build: Build) => number> = {
  martial: martialRoom,
  traded: excessOf,
  // A +1 stays when its skill later reaches the limit.
  plus: (skill, build) => (takesPlus(skill, build) ? MAX_DICE : skill.plus),
};

const SHARINGS = {
  martial: { title: "MBEZ.Plus.Share.Martial", shares: ["martial"], leftOf: martialLeft },
  excess: { title: "MBEZ.Plus.Share.Excess", shares: ["traded", "plus"], leftOf: plusesLeft },
} as const;

/** By skill id. */
function shareFields(share: Share, build: Build): FormField<Record<string, number>> {
  const rows = build.skills.map((skill) => {
    const max = MOST[share](skill, build);
    const value = Math.min(skill[share], max);
    return [
      skill.id,
      askedIf(max, numberInput({ label: skill.name, labelAt: "beside", value, min: 0, max, empty: 0 })),
    ] as const;
  });
  const layout = { legend: t(`MBEZ.Plus.Share.Field.${share}`), className: "mbez-plus-counts" };
  if (build.skills.some((skill) => MOST[share](skill, build))) return group(Object.fromEntries(rows), layout);
  return mapped(group({ none: note(t("MBEZ.Plus.Share.NoRoom")) }, layout), () => ({}));
}

/** Shares martial-arts dice among weapons, or trades dice over the limit for +1s. */
export async function shareDice(actor: Actor.Implementation, what: keyof typeof SHARINGS): Promise<void> {
  const { title, shares, leftOf } = SHARINGS[what];
  const character = requirePlus(actor);
  const { skills, diceLimit, gains, martialBenefit } = character;
  const fields = group(Object.fromEntries(shares.map((share) => [share, shareFields(share, character)])));
  const shared = await ask({
    title: t(title),
    form: mapped(fields, (given) => {
      const sharesOf = (id: string): Partial<Skill> =>
        Object.fromEntries(shares.map((share) => [share, given[share]?.[id] ?? 0]));
      // Every share is sent, changed or not, since it is their sum that must fit.
      const change = Object.fromEntries(skills.map(({ id }) => [id, sharesOf(id)]));
      const build = { diceLimit, gains, martialBenefit, skills: withSkillEdit(skills, { change }) };
      const left = leftOf(build);
      if (left < 0) throw new Refusal("MBEZ.Plus.Refusal.Overspent", { name: t(title), count: -left });
      return { change, build, left };
    }),
    submit: { label: t("MBEZ.Plus.Save"), icon: "fa-check" },
    preview: ({ build, left }) => ({
      facts: [
        ...build.skills
          .filter((skill) => shares.some((share) => skill[share]))
          .map((skill) => ({ label: skill.name, text: ratingText({ ...ratingOf(skill, build), plus: skill.plus }) })),
        { label: t("MBEZ.Plus.Share.Left"), text: `${left}` },
      ],
    }),
  });
  if (shared) await changeSkills({ actor: actor.uuid, change: shared.change });
}
