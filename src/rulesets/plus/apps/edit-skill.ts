import { choices } from "../../../core/apps/context-helpers";
import { ask } from "../../../core/apps/form-dialog";
import type { FormValues } from "../../../core/apps/form-values";
import { t } from "../../../core/foundry/i18n";
import { update } from "../../../core/foundry/types";
import { Refusal } from "../../../core/refusal";
import { requirePlus, requireSkill } from "../data/character";
import { SETTINGS } from "../data/settings";
import { focusLeft, focusLimit, governing } from "../rules/improvement";
import { MAX_DICE } from "../rules/pool";
import { benefitsLeft, benefitsOf } from "../rules/sharing";
import { MAX_SKILLS, NATURES, newSkill, type Skill, SKILL_KINDS, type SkillKind } from "../rules/skills";
import { inRange, readWithin } from "./read";

export function natureChoices(): Record<string, string> {
  return choices(NATURES, (nature) => t(`MBEZ.Plus.Nature.${nature}`));
}

/** One list holds the kinds, and a benefit of each career under the career's id. */
export function sourceChoices(kinds: readonly SkillKind[], careers: readonly Skill[]): Record<string, string> {
  const benefits = careers.map(({ id, name }) => [id, t("MBEZ.Plus.Skill.BenefitOf", { name })] as const);
  return { ...choices(kinds, (kind) => t(`MBEZ.Plus.Kind.${kind}`)), ...Object.fromEntries(benefits) };
}

/** The inputs named `name`, `source`, `nature` and `dice`, after a prefix. */
export function readSkill(
  values: FormValues,
  prefix: string,
): Pick<Skill, "name" | "kind" | "career" | "nature" | "dice"> {
  const name = values.text(`${prefix}name`);
  const kind = values.choice(`${prefix}source`, SKILL_KINDS, "benefit");
  const isBenefit = kind === "benefit";
  return {
    name,
    kind,
    career: isBenefit ? values.text(`${prefix}source`) : "",
    nature: values.choice(`${prefix}nature`, NATURES, "mental"),
    dice: isBenefit ? 0 : values.integer(`${prefix}dice`),
  };
}

export function requireDiceFit({ name, dice }: Skill): void {
  inRange(dice, name || t("MBEZ.Roll.Dice"), 0, MAX_DICE);
}

export function requireBenefitsFit(career: Skill, skills: readonly Skill[]): void {
  const limit = career.kind === "career" ? career.dice : 0;
  if (benefitsLeft({ ...career, dice: limit }, skills) < 0) {
    throw new Refusal("MBEZ.Plus.Refusal.TooManyBenefits", { name: career.name, limit });
  }
}

function withSkill(skills: readonly Skill[], skill: Skill): Skill[] {
  const index = skills.findIndex(({ id }) => id === skill.id);
  return index < 0 ? [...skills, skill] : skills.with(index, skill);
}

/** Reads the list anew, since a dialog may have been open for long. */
export async function changeSkills(actor: Actor.Implementation, change: (skills: Skill[]) => Skill[]): Promise<void> {
  await update(actor, { "system.skills": change(requirePlus(actor).skills) });
}

/** With no id it adds a skill of that kind. */
export async function editSkill(actor: Actor.Implementation, id: string, kind: SkillKind = "specialty"): Promise<void> {
  const character = requirePlus(actor);
  const { skills } = character;
  if (!id && skills.length >= MAX_SKILLS) throw new Refusal("MBEZ.Plus.Refusal.TooManySkills", { limit: MAX_SKILLS });
  const skill = id ? requireSkill(character, id) : newSkill({ id: foundry.utils.randomID(), name: "", kind, dice: 1 });
  const careers = skills.filter((each) => each.kind === "career" && each.id !== id);
  const edited = await ask({
    title: skill.name || t("MBEZ.Plus.Skill.Add"),
    template: "plus/apps/skill",
    context: {
      skill,
      source: skill.career || skill.kind,
      sources: sourceChoices(
        SKILL_KINDS.filter((each) => each !== "benefit"),
        careers,
      ),
      natures: natureChoices(),
      usualDifficulty: SETTINGS.studyDice.get(),
      isGM: game.user.isGM,
    },
    submit: { label: t("MBEZ.Plus.Save"), icon: "fa-check" },
    read(values) {
      const next = { ...skill, ...readSkill(values, "") };
      requireDiceFit(next);
      next.name ||= skill.name || t("MBEZ.Plus.Skill.Unnamed");
      next.focus &&= governing(next) === governing(skill);
      if (values.has("difficulty")) {
        const label = t("MBEZ.Plus.Skill.Difficulty");
        next.difficulty = values.text("difficulty") ? readWithin(values, "difficulty", label, 1, MAX_DICE) : null;
      }
      const all = withSkill(skills, next);
      for (const each of all) if ([next.id, next.career].includes(each.id)) requireBenefitsFit(each, all);
      return next;
    },
  });
  if (edited) await changeSkills(actor, (current) => withSkill(current, edited));
}

/** A career takes its benefits with it. */
export async function deleteSkill(actor: Actor.Implementation, id: string): Promise<void> {
  const character = requirePlus(actor);
  const skill = requireSkill(character, id);
  const doomed = [skill, ...benefitsOf(skill, character.skills)];
  const confirmed = await ask({
    title: t("MBEZ.Common.DeleteNamed", { name: skill.name }),
    template: "plus/apps/delete",
    context: { names: doomed.map(({ name }) => name).join(", ") },
    submit: { label: t("MBEZ.Plus.Skill.Delete"), icon: "fa-trash" },
    read: () => true,
  });
  if (confirmed) await changeSkills(actor, (skills) => skills.filter((each) => each.id !== id && each.career !== id));
}

/** Method Three. */
export async function toggleFocus(actor: Actor.Implementation, id: string): Promise<void> {
  const character = requirePlus(actor);
  const skill = requireSkill(character, id);
  if (!skill.focus && focusLeft(skill, character.skills, character.dice) < 1) {
    const key = governing(skill);
    const values = { name: t(`MBEZ.Plus.Characteristic.${key}`), limit: focusLimit(character.dice[key]) };
    throw new Refusal("MBEZ.Plus.Refusal.FocusFull", values);
  }
  await changeSkills(actor, (skills) => withSkill(skills, { ...skill, focus: !skill.focus }));
}
