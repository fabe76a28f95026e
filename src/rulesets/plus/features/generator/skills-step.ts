import { askWithTemplate } from "../../../../core/forms/form-dialog";
import type { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { allowanceOf, characteristicPool, type Pool, skillPools, unspent } from "../../rules/creation";
import { benefitsOf } from "../../rules/sharing";
import { NATURES, newSkill, type Skill } from "../../rules/skills";
import { natureChoices, readSkill, requireBenefitsFit, requireDiceFit, sourceChoices } from "../edit-skill";
import { type Draft, type Figure, poolFigure, requireWithin } from "./draft";

const ROWS = [...Array(60).keys()];

function careerName(index: number): string {
  return t("MBEZ.Plus.Generator.Career", { number: index + 1 });
}

function poolsOf(draft: Draft): Pool[] {
  return skillPools(allowanceOf(draft), draft.characteristics, draft.challenges, draft.skills);
}

function readSkills(values: FormValues, careers: readonly Skill[]): Skill[] {
  const named = careers.map((career, index) => ({
    ...career,
    name: values.text(`career.${index}.name`) || careerName(index),
    nature: values.choice(`career.${index}.nature`, NATURES, "mental"),
  }));
  const rows = ROWS.map((index) => newSkill({ id: `row${index}`, ...readSkill(values, `skill.${index}.`) }));
  return [...named, ...rows.filter(({ name, dice }) => name || dice)];
}

function requireAllowed(draft: Draft): void {
  const { skills } = draft;
  skills.filter(({ kind }) => kind !== "career").forEach(requireDiceFit);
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
      value: t("MBEZ.Plus.Generator.Spent", { spent: benefitsOf(career, skills).length, available: career.dice }),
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
  let unanswered: "back" | null = null;
  const answer = await askWithTemplate({
    title: t("MBEZ.Plus.Generator.Second"),
    template: "plus/generator/skills",
    context: {
      replaces,
      careers: careers.map((career, index) => ({ ...career, label: careerName(index) })),
      natures: natureChoices(),
      sources: sourceChoices(["given", "specialty", "cultural"], numbered),
      learnsBy: draft.learnsBy,
      rows: ROWS.map((index) => {
        const { name, career, kind, nature, dice } = others[index] ?? newSkill({ id: "", name: "" });
        return { name, source: career || kind, nature, dice: dice || "", hidden: index > others.length + 1 };
      }),
    },
    submit: { label: t("MBEZ.Plus.Generator.Finish"), icon: "fa-dice" },
    back: () => (unanswered = "back"),
    width: 640,
    read(values) {
      const learnsBy = values.choice("learnsBy", ["success", "failure"], "success");
      const next = { ...draft, skills: readSkills(values, careers), learnsBy };
      keep({ ...next, skills: [...next.skills, ...shelved] });
      requireAllowed(next);
      return next;
    },
    preview: {
      template: "plus/apps/figures",
      context: (next) => ({ figures: figuresOf(next) }),
    },
  });
  return answer ?? unanswered;
}

/** Whether to finish. With dice left over that takes a click, since Enter is easily pressed once too often. */
export async function confirmSpending(draft: Draft): Promise<boolean> {
  const left = unspent([characteristicPool(allowanceOf(draft), draft.characteristics), ...poolsOf(draft)]);
  if (!left.length) return true;
  let finishes = false;
  await askWithTemplate({
    title: t("MBEZ.Plus.Generator.Unspent"),
    template: "plus/generator/unspent",
    context: { figures: left.map(poolFigure) },
    submit: { label: t("MBEZ.Plus.Generator.Spend"), icon: "fa-arrow-left" },
    back: () => (finishes = true),
    read: () => null,
  });
  return finishes;
}
