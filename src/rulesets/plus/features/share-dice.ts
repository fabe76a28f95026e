import { askWithTemplate } from "../../../core/forms/form-dialog";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { requirePlus } from "../data/character";
import { ratingText } from "../data/describe";
import { readWithin } from "../rolls/read";
import { withSkillEdit } from "../rules/edits";
import { MAX_DICE } from "../rules/pool";
import { martialLeft, plusesLeft, takesPlus } from "../rules/sharing";
import { type Build, excessOf, martialRoom, ratingOf, type Skill } from "../rules/skills";
import { changeSkills } from "./tasks";

interface Sharing {
  title: string;
  /** For each number that the dialog sets, the most that a skill may have of it. */
  most: Partial<Record<"martial" | "traded" | "plus", (skill: Skill, build: Build) => number>>;
  left(build: Build): number;
}

const SHARINGS = {
  martial: { title: "MBEZ.Plus.Share.Martial", most: { martial: martialRoom }, left: martialLeft },
  excess: {
    title: "MBEZ.Plus.Share.Excess",
    // A +1 stays when its skill later reaches the limit.
    most: { traded: excessOf, plus: (skill, build) => (takesPlus(skill, build) ? MAX_DICE : skill.plus) },
    left: plusesLeft,
  },
} satisfies Record<string, Sharing>;

/** Shares martial-arts dice among weapons, or trades dice over the limit for +1s. */
export async function shareDice(actor: Actor.Implementation, what: keyof typeof SHARINGS): Promise<void> {
  const sharing: Sharing = SHARINGS[what];
  const character = requirePlus(actor);
  const { skills, diceLimit, gains, martialBenefit } = character;
  const groups = Object.entries(sharing.most).map(([field, most]) => ({
    field,
    legend: t(`MBEZ.Plus.Share.Field.${field}`),
    rows: skills
      .map((skill) => ({ ...skill, most: most(skill, character), value: skill[field as keyof Sharing["most"]] }))
      .filter((row) => row.most > 0)
      .map(({ id, name, value, most: max }) => ({ id, name, max, value: Math.min(value, max) })),
  }));

  const shared = await askWithTemplate({
    title: t(sharing.title),
    template: "plus/apps/share",
    context: { groups },
    submit: { label: t("MBEZ.Plus.Save"), icon: "fa-check" },
    read(values) {
      const shareOf = (skill: Skill): Partial<Skill> => {
        const numbers = groups.map(({ field, rows }) => {
          const row = rows.find(({ id }) => id === skill.id);
          return [field, row ? readWithin(values, `${field}.${row.id}`, row.name, 0, row.max) : 0] as const;
        });
        return Object.fromEntries(numbers);
      };
      // Every share is sent, changed or not, since it is their sum that must fit.
      const change = Object.fromEntries(skills.map((skill) => [skill.id, shareOf(skill)]));
      const build = { diceLimit, gains, martialBenefit, skills: withSkillEdit(skills, { change }) };
      const left = sharing.left(build);
      if (left < 0) throw new Refusal("MBEZ.Plus.Refusal.Overspent", { name: t(sharing.title), count: -left });
      return { change, build, left };
    },
    preview: {
      template: "plus/apps/figures",
      context: ({ build, left }) => ({
        figures: [
          ...build.skills
            .filter((skill) => groups.some(({ field }) => skill[field as keyof Sharing["most"]]))
            .map((skill) => ({
              label: skill.name,
              value: ratingText({ ...ratingOf(skill, build), plus: skill.plus }),
            })),
          { label: t("MBEZ.Plus.Share.Left"), value: left },
        ],
      }),
    },
  });
  if (shared) await changeSkills({ actor: actor.uuid, change: shared.change });
}
