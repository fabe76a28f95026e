import { accuracyBonus } from "./chart";
import { minimumDamage, type Scale, scaleBonuses } from "./scale";

export interface Blow {
  /** The weapon's code in pips, with Strength and any burst. */
  damage: number;
  attacker: Scale;
  defender: Scale;
}

/** The pips that a hit adds to its damage code. `minimum` is what it takes to reach the floor of ruling 4. */
export function damageBonuses(blow: Blow, resultPoints: number): Record<"accuracy" | "scale" | "minimum", number> {
  const accuracy = accuracyBonus(resultPoints);
  const scale = scaleBonuses(blow.attacker, blow.defender).damage;
  const floor = minimumDamage(blow.attacker, blow.defender);
  return { accuracy, scale, minimum: floor && Math.max(floor - blow.damage - accuracy - scale, 0) };
}
