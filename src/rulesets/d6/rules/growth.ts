/** Making a character, and improving one. Everything but a cost is in pips. */
import { sum } from "../../../core/rules/parts";
import { DIE } from "./die-code";

export const BUDGETS = { attributes: 18 * DIE, skills: 7 * DIE, eachSkill: 2 * DIE };

type Ratings = Record<string, number>;

export interface Spending {
  attributes: number;
  skills: number;
  /** The skills that start with too much. */
  overLimit: string[];
}

/** What a character was made with, leaving out the pips `bought` since. */
export function creationSpending(attributes: Ratings, skills: Ratings, bought: Ratings): Spending {
  const atStart = ([key, pips]: [string, number]): number => Math.max(pips - (bought[key] ?? 0), 0);
  return {
    attributes: sum(Object.entries(attributes).map(atStart)),
    skills: sum(Object.entries(skills).map(atStart)),
    overLimit: Object.entries(skills).flatMap((skill) => (atStart(skill) > BUDGETS.eachSkill ? [skill[0]] : [])),
  };
}

/** The Character Points that the next pip costs. A skill's `code` includes its attribute. */
export function pipCost(code: number, kind: "skill" | "attribute"): number {
  return Math.max(Math.floor(code / DIE), 1) * (kind === "attribute" ? 10 : 1);
}
