import { choices } from "../../../core/forms/context-helpers";
import { askWithTemplate } from "../../../core/forms/form-dialog";
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { update } from "../../../core/foundry/types";
import { changedValues } from "../../../core/rules/same";
import { type Args, asFlag, asInteger, asOneOf, asRecord, asText, ownedActor } from "../../../core/world/command-args";
import { type PlusCharacter, requirePlus, requireSkill } from "../data/character";
import { SETTINGS } from "../data/settings";
import { inRange, readWithin } from "../rolls/read";
import { type SkillEdit, withSkillEdit } from "../rules/edits";
import { focusLeft, focusLimit, governing } from "../rules/improvement";
import { MAX_DICE } from "../rules/pool";
import { benefitsLeft, benefitsOf } from "../rules/sharing";
import { MAX_SKILLS, NATURES, newSkill, type Skill, SKILL_KINDS, type SkillKind } from "../rules/skills";
import { changeSkills } from "./tasks";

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

function requireFocusFits(skill: Skill, skills: readonly Skill[], { dice }: PlusCharacter): void {
  if (focusLeft(skill, skills, dice) >= 0) return;
  const key = governing(skill);
  const values = { name: t(`MBEZ.Plus.Characteristic.${key}`), limit: focusLimit(dice[key]) };
  throw new Refusal("MBEZ.Plus.Refusal.FocusFull", values);
}

/** The character's skills after an edit, if the rules allow it. */
function editedSkills(character: PlusCharacter, edit: SkillEdit): Skill[] {
  const { add, change = {} } = edit;
  const skills = withSkillEdit(character.skills, edit);
  if (add && skills.length > MAX_SKILLS) throw new Refusal("MBEZ.Plus.Refusal.TooManySkills", { limit: MAX_SKILLS });
  for (const [id, values] of Object.entries(add ? { ...change, [add.id]: add } : change)) {
    const skill = requireSkill({ skills }, id);
    if (values.focus) requireFocusFits(skill, skills, character);
    if ("kind" in values || "dice" in values) requireBenefitsFit(skill, skills);
    if (values.career) requireBenefitsFit(requireSkill({ skills }, values.career), skills);
  }
  return skills;
}

function asSkillValues(value: unknown): Partial<Skill> {
  const readers: Record<string, (each: unknown) => unknown> = {
    name: asText,
    kind: (each) => asOneOf(SKILL_KINDS, each),
    nature: (each) => asOneOf(NATURES, each),
    career: asText,
    dice: asInteger,
    traded: asInteger,
    plus: asInteger,
    martial: asInteger,
    focus: asFlag,
    difficulty: (each) => (each === null ? null : asInteger(each)),
  };
  const values = asRecord(value);
  return Object.fromEntries(
    Object.entries(readers).flatMap(([key, read]) => (key in values ? [[key, read(values[key])]] : [])),
  );
}

export async function storeSkillEdit(args: Args, user: User.Implementation): Promise<void> {
  const actor = await ownedActor(args.actor, user);
  const changes = Object.entries(asRecord(args.change ?? {}));
  const edit = {
    change: Object.fromEntries(changes.map(([id, values]) => [id, asSkillValues(values)])),
    remove: asText(args.remove ?? ""),
    ...(args.add !== undefined && {
      add: newSkill({ id: foundry.utils.randomID(), name: "", ...asSkillValues(args.add) }),
    }),
  };
  await update(actor, { "system.skills": editedSkills(requirePlus(actor), edit) });
}

/** With no id it adds a skill of that kind. */
export async function editSkill(actor: Actor.Implementation, id: string, kind: SkillKind = "specialty"): Promise<void> {
  const character = requirePlus(actor);
  const { skills } = character;
  if (!id && skills.length >= MAX_SKILLS) throw new Refusal("MBEZ.Plus.Refusal.TooManySkills", { limit: MAX_SKILLS });
  const skill = id ? requireSkill(character, id) : newSkill({ id: foundry.utils.randomID(), name: "", kind, dice: 1 });
  const careers = skills.filter((each) => each.kind === "career" && each.id !== id);
  const edit = await askWithTemplate<SkillEdit>({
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
      const made = id ? { change: { [id]: changedValues(skill, next) } } : { add: next };
      editedSkills(requirePlus(actor), made);
      return made;
    },
  });
  if (edit) await changeSkills({ actor: actor.uuid, ...edit });
}

/** A career takes its benefits with it. */
export async function deleteSkill(actor: Actor.Implementation, id: string): Promise<void> {
  const character = requirePlus(actor);
  const skill = requireSkill(character, id);
  const doomed = [skill, ...benefitsOf(skill, character.skills)];
  const confirmed = await askWithTemplate({
    title: t("MBEZ.Common.DeleteNamed", { name: skill.name }),
    template: "plus/apps/delete",
    context: { names: doomed.map(({ name }) => name).join(", ") },
    submit: { label: t("MBEZ.Plus.Skill.Delete"), icon: "fa-trash" },
    read: () => true,
  });
  if (confirmed) await changeSkills({ actor: actor.uuid, remove: id });
}

/** Method Three. */
export function toggleFocus(actor: Actor.Implementation, id: string): Promise<void> {
  const { focus } = requireSkill(requirePlus(actor), id);
  return changeSkills({ actor: actor.uuid, change: { [id]: { focus: !focus } } });
}
