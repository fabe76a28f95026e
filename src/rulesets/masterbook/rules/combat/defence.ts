import { sumOf } from "../../../../core/rules/parts";
import { type Check, checkOutcome, modifiersOn } from "../dice/check";

export const DEFENCE_SKILLS = ["dodge", "meleeParry", "unarmedParry"] as const;
export type DefenceSkill = (typeof DEFENCE_SKILLS)[number];

export const MIN_ACTIVE_DEFENCE = 3;

/** Ruling 11. */
export function defenceSkill({ ranged, armed }: { ranged: boolean; armed: boolean }): DefenceSkill {
  if (ranged) return "dodge";
  return armed ? "meleeParry" : "unarmedParry";
}

/** Ruling 12: what an active defence adds to the passive one. The ratings are in that already. */
export function activeDefenceBonus(roll: Check): number {
  const modifier = sumOf(modifiersOn("total", roll.modifiers)) - sumOf(modifiersOn("dn", roll.modifiers));
  return Math.max(MIN_ACTIVE_DEFENCE, checkOutcome(roll).bonus + modifier);
}

/** Ruling 17: only the best worn armor counts. */
export function bestArmor<Armor extends { value: number }>(worn: readonly Armor[]): Armor | null {
  return worn.toSorted((a, b) => b.value - a.value)[0] ?? null;
}

/** Ruling 17: cover is either aimed around, which raises the DN, or shot through, which adds armor. */
export const COVER = {
  none: { dn: 0, armor: 0 },
  around3: { dn: 3, armor: 0 },
  around4: { dn: 4, armor: 0 },
  around5: { dn: 5, armor: 0 },
  around6: { dn: 6, armor: 0 },
  around7: { dn: 7, armor: 0 },
  weak: { dn: 0, armor: 2 },
  moderate: { dn: 0, armor: 4 },
  strong: { dn: 0, armor: 6 },
  impenetrable: { dn: 0, armor: 12 },
} as const;

export type Cover = keyof typeof COVER;
export const COVERS = Object.keys(COVER) as Cover[];

/** What surprise can do to the DN. */
export const SURPRISES = [0, -2, -3, -4, -5] as const;
