import type { Modifying } from "../character/traits";
import { rangeLimits } from "./range";

export interface NaturalWeapon {
  use: "melee" | "ranged";
  skill: string;
  damage: number;
  addsBrawn: boolean;
  limits: number[];
}

/** The attacks that an item grants. Ruling 14: a ranged one has a grenade's ranges, and can still be dodged. */
export function naturalWeapons({ modifiers }: Modifying, brawn: number): NaturalWeapon[] {
  return modifiers.flatMap(({ changes, scope, value: damage }): NaturalWeapon[] => {
    if (changes === "meleeAttack") {
      return [{ use: "melee", skill: scope || "unarmedCombat", damage, addsBrawn: true, limits: [] }];
    }
    if (changes !== "rangedAttack") return [];
    const limits = rangeLimits("grenade", brawn);
    return [{ use: "ranged", skill: scope || "thrownWeapons", damage, addsBrawn: false, limits }];
  });
}
