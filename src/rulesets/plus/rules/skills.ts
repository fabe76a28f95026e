import { clamp } from "../../../core/rules/parts";
import { MAX_DICE, stepsOf } from "./pool";

export const MAX_SKILLS = 200;

/** Where a skill's dice came from. */
export const SKILL_KINDS = ["given", "specialty", "cultural", "career", "benefit"] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];

/** All but the first are physical. */
export const NATURES = ["mental", "physical", "athletics", "senses", "weapon", "martialArt"] as const;
export type Nature = (typeof NATURES)[number];

export interface Skill {
  id: string;
  name: string;
  kind: SkillKind;
  nature: Nature;
  /** A benefit's career, by id. */
  career: string;
  /** As bought, before the limit and before improvement. A benefit has its career's instead. */
  dice: number;
  /** Dice over the limit that were given up for +1s on other skills. */
  traded: number;
  /** The +1s that it was given. */
  plus: number;
  /** Martial-arts dice put on this weapon. */
  martial: number;
  /** Chosen for Method Three. */
  focus: boolean;
  /** The dice that the GM has set for Method One, or null for the world's usual number. */
  difficulty: number | null;
}

/** All that a skill's dice depend on. */
export interface Build {
  skills: readonly Skill[];
  /** Null is no limit. */
  diceLimit: number | null;
  /** Steps gained by improvement, by skill id. */
  gains: Readonly<Record<string, number>>;
  /** Ours: the dice in a benefit that is spent on a martial art. */
  martialBenefit: number;
}

/** In steps. */
export interface Rating {
  regular: number;
  bonus: number;
}

export function newSkill(skill: Pick<Skill, "id" | "name"> & Partial<Skill>): Skill {
  const extras = { traded: 0, plus: 0, martial: 0, focus: false, difficulty: null };
  return { kind: "specialty", nature: "mental", career: "", dice: 0, ...extras, ...skill };
}

/** Rulings 5 and 8: what passes the limit becomes bonus dice, as many as the limit. */
export function withinLimit(steps: number, diceLimit: number | null): Rating {
  const limit = stepsOf(diceLimit ?? MAX_DICE);
  return { regular: Math.min(steps, limit), bonus: diceLimit === null ? 0 : clamp(steps - limit, 0, limit) };
}

/** A martial art has none: all its dice go to weapons. */
export function excessOf({ dice, nature }: Skill, { diceLimit }: Build): number {
  return nature === "martialArt" ? 0 : Math.max(0, dice - (diceLimit ?? Infinity));
}

/** A benefit has its career's dice, unless it is spent on a martial art. */
export function boughtDice(skill: Skill, build: Build): number {
  if (skill.kind !== "benefit") return skill.dice - Math.min(skill.traded, excessOf(skill, build));
  const career = build.skills.find(({ id, kind }) => id === skill.career && kind === "career");
  if (!career) return 0;
  return skill.nature === "martialArt" ? build.martialBenefit : boughtDice(career, build);
}

/** Ruling 11: martial-arts dice respect the limit. */
export function martialRoom(skill: Skill, build: Build): number {
  return skill.nature === "weapon" ? Math.max(0, (build.diceLimit ?? MAX_DICE) - boughtDice(skill, build)) : 0;
}

export function martialOn(skill: Skill, build: Build): number {
  return Math.min(skill.martial, martialRoom(skill, build));
}

export function ratingOf(skill: Skill, build: Build): Rating {
  const steps = stepsOf(boughtDice(skill, build) + martialOn(skill, build)) + (build.gains[skill.id] ?? 0);
  return withinLimit(steps, build.diceLimit);
}

export function isLearned(skill: Skill, build: Build): boolean {
  return ratingOf(skill, build).regular >= stepsOf(1);
}
