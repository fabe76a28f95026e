/** Dice that one skill passes to others: martial arts, excess dice and a career's benefits. */
import { sum } from "../../../core/rules/parts";
import { MAX_DICE, stepsOf, wholeDice } from "./pool";
import { boughtDice, type Build, excessOf, martialOn, ratingOf, type Skill } from "./skills";

/** Of one martial art. A d3 gained waits for the next. */
export function diceToShare(art: Skill, build: Build): number {
  return boughtDice(art, build) + wholeDice(build.gains[art.id] ?? 0);
}

/** From whichever pools they were bought. */
export function martialDice(build: Build): number {
  const arts = build.skills.filter(({ nature }) => nature === "martialArt");
  return sum(arts.map((art) => diceToShare(art, build)));
}

export function martialLeft(build: Build): number {
  return martialDice(build) - sum(build.skills.map((skill) => martialOn(skill, build)));
}

/** The +1s that excess dice were traded for, less those placed. */
export function plusesLeft(build: Build): number {
  return sum(build.skills.map((skill) => Math.min(skill.traded, excessOf(skill, build)) - skill.plus));
}

export function takesPlus(skill: Skill, build: Build): boolean {
  return ratingOf(skill, build).regular < stepsOf(build.diceLimit ?? MAX_DICE);
}

export function benefitsOf(career: Skill, skills: readonly Skill[]): Skill[] {
  return skills.filter((skill) => skill.kind === "benefit" && skill.career === career.id);
}

/** Ruling 5: a career has a benefit for each of its dice, counted before the limit. */
export function benefitsLeft(career: Skill, skills: readonly Skill[]): number {
  return career.dice - benefitsOf(career, skills).length;
}
