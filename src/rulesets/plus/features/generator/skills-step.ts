import { ask } from "../../../../core/forms/form-dialog";
import type { FormField } from "../../../../core/forms/form-field";
import { group, list, mapped, note } from "../../../../core/forms/groups";
import { choicesOf, numberInput, select, textInput } from "../../../../core/forms/inputs";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { allowanceOf, characteristicPool, type Pool, skillPools, unspent } from "../../rules/creation";
import { MAX_DICE } from "../../rules/pool";
import { benefitsOf } from "../../rules/sharing";
import { newSkill, type Skill } from "../../rules/skills";
import { natureField, sourceField } from "../edit-skill";
import { requireBenefitsFit, requireBetween } from "../edits";
import type { Figure } from "../report";
import { type Draft, poolFigure, requireWithin } from "./draft";

const ROWS = 60;

function careerName(index: number): string {
  return t("MBEZ.Plus.Generator.Career", { number: index + 1 });
}

function poolsOf(draft: Draft): Pool[] {
  return skillPools(allowanceOf(draft), draft.characteristics, draft.challenges, draft.skills);
}

function careerRow(career: Skill, index: number): FormField<Skill> {
  const label = careerName(index);
  const value = career.name === label ? "" : career.name;
  const fields = {
    name: textInput({ label, labelAt: "hidden", value, placeholder: t("MBEZ.Common.Name") }),
    number: note(label),
    nature: natureField(career.nature, "hidden", `${label}: ${t("MBEZ.Plus.Skill.Nature")}`),
    dice: note(`${career.dice}d6`, "plain"),
  };
  return mapped(group(fields, { className: "mbez-plus-line" }), ({ name, nature }) => ({
    ...career,
    name: name || label,
    nature,
  }));
}

function skillRow(id: string, careers: readonly Skill[], skill = newSkill({ id, name: "" })): FormField<Skill> {
  const unlabelled = (key: string): { label: string; placeholder: string; labelAt: "hidden" } => ({
    label: t(key),
    placeholder: t(key),
    labelAt: "hidden",
  });
  const fields = {
    name: textInput({ ...unlabelled("MBEZ.Common.Name"), value: skill.name }),
    source: sourceField(skill, ["given", "specialty", "cultural"], careers, "hidden"),
    nature: natureField(skill.nature, "hidden"),
    dice: numberInput({ ...unlabelled("MBEZ.Roll.Dice"), value: skill.dice || null, empty: 0 }),
  };
  return mapped(group(fields, { className: "mbez-plus-line" }), ({ name, source, nature, dice }) =>
    newSkill({ id, name, ...source, nature, dice: source.career ? 0 : dice }),
  );
}

function requireAllowed(draft: Draft): void {
  const { skills } = draft;
  for (const { name, kind, dice } of skills) {
    if (kind !== "career") requireBetween(dice, name || t("MBEZ.Roll.Dice"), 0, MAX_DICE);
  }
  if (skills.some(({ name }) => !name)) throw new Refusal("MBEZ.Plus.Refusal.Unnamed");
  poolsOf(draft).forEach(requireWithin);
  for (const skill of skills) requireBenefitsFit(skill, skills);
}

function figuresOf(draft: Draft): Figure[] {
  const { skills } = draft;
  const benefits = skills
    .filter(({ kind }) => kind === "career")
    .map((career) => ({
      label: t("MBEZ.Plus.Generator.Benefits", { name: career.name }),
      text: t("MBEZ.Plus.Generator.Spent", { spent: benefitsOf(career, skills).length, available: career.dice }),
    }));
  return [...poolsOf(draft).map(poolFigure), ...benefits];
}

/** Careers, benefits and skills. `replaces` warns that the character has skills already. */
export async function askSkills(
  draft: Draft,
  keep: (draft: Draft) => void,
  replaces: boolean,
): Promise<Draft | "back" | null> {
  const careers = allowanceOf(draft).careers.map((dice, index) => {
    const id = `career${index}`;
    return newSkill({
      id,
      name: careerName(index),
      ...draft.skills.find((skill) => skill.id === id),
      kind: "career",
      dice,
    });
  });
  // A career that this age does not give waits, with its benefits, for one that does.
  const shelved = draft.skills.filter(({ id, kind, career }) => {
    const needs = kind === "career" ? id : career;
    return needs !== "" && !careers.some((each) => each.id === needs);
  });
  const others = draft.skills.filter((skill) => skill.kind !== "career" && !shelved.includes(skill));
  const numbered = careers.map((career, index) => ({ ...career, name: careerName(index) }));
  const rows = Array.from({ length: ROWS }, (_, index) => skillRow(`row${index}`, numbered, others[index]));
  const ways = choicesOf(["success", "failure"] as const, (way) => t(`MBEZ.Plus.LearnsBy.${way}`));
  const fields = {
    replaces: note(replaces && t("MBEZ.Plus.Generator.Replaces"), "warning"),
    learnsBy: select({ label: t("MBEZ.Plus.Sheet.LearnsBy"), labelAt: "beside", choices: ways, value: draft.learnsBy }),
    career: list(careers.map(careerRow), { legend: t("MBEZ.Plus.Kinds.career") }),
    skill: list(rows, {
      legend: t("MBEZ.Tab.skills"),
      detail: t("MBEZ.Plus.Generator.SkillsHint"),
      spares: { shown: others.length + 2, add: t("MBEZ.Plus.Skill.Add") },
    }),
  };
  let unanswered: "back" | null = null;
  const answer = await ask({
    title: t("MBEZ.Plus.Generator.Second"),
    form: mapped(group(fields, { className: "mbez-plus-step" }), ({ learnsBy, career, skill }) => {
      const next = { ...draft, learnsBy, skills: [...career, ...skill.filter(({ name, dice }) => name || dice)] };
      keep({ ...next, skills: [...next.skills, ...shelved] });
      requireAllowed(next);
      return next;
    }),
    submit: { label: t("MBEZ.Plus.Generator.Finish"), icon: "fa-dice" },
    other: { label: t("MBEZ.Plus.Generator.Back"), icon: "fa-arrow-left", run: () => (unanswered = "back") },
    width: 640,
    preview: (next) => ({ facts: figuresOf(next) }),
  });
  return answer ?? unanswered;
}

/** Whether to finish. With dice left over that takes a click, since Enter is easily pressed once too often. */
export async function confirmSpending(draft: Draft): Promise<boolean> {
  const left = unspent([characteristicPool(allowanceOf(draft), draft.characteristics), ...poolsOf(draft)]);
  if (!left.length) return true;
  let finishes = false;
  await ask({
    title: t("MBEZ.Plus.Generator.Unspent"),
    form: note(t("MBEZ.Plus.Generator.UnspentHint"), "plain"),
    submit: { label: t("MBEZ.Plus.Generator.Spend"), icon: "fa-arrow-left" },
    other: { label: t("MBEZ.Plus.Generator.FinishAnyway"), icon: "fa-dice", run: () => (finishes = true) },
    preview: () => ({ facts: left.map(poolFigure) }),
  });
  return finishes;
}
