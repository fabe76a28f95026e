/** The price of a rating's next point, in skill points (ruling 27). */
import { requireWhole } from "../../../../core/rules/chart";

const NEW_SKILL_COST = 4;

function requireRating(rating: number): void {
  requireWhole({ rating });
  if (rating < 0) throw new RangeError(`rating must be 0 or more, not ${rating}`);
}

export function attributeCost(rating: number): number {
  requireRating(rating);
  return (rating + 1) * 3;
}

/** `trained` says that the skill is a trained-only one. */
export function skillCost(skill: { rating: number; trained?: boolean; learningCurve?: boolean }): number {
  const { rating, trained, learningCurve } = skill;
  requireRating(rating);
  return (rating === 0 ? NEW_SKILL_COST : rating + 1) * (trained ? 2 : 1) * (learningCurve ? 2 : 1);
}
