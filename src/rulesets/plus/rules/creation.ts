import { sum } from "../../../core/rules/parts";
import { ageDice } from "./age";
import { type Challenge, rewardsOf } from "./challenges";
import type { Characteristics } from "./characteristics";
import type { Skill, SkillKind } from "./skills";
import { type Allowance, atLevel, type Level, tableAllowance } from "./tables";

/** Ruling 2. */
export const METHODS = ["table", "formula"] as const;

export const MAX_CAREERS = 6;

export interface Origin {
  method: (typeof METHODS)[number];
  age: number;
  level: Level;
  /** The formula names no number of careers, no given dice and no money. These three are ours. */
  careers: number;
  given: number;
  /** Null takes Table 1's nearest row. */
  money: number | null;
}

export function allowanceOf({ method, age, level, careers, given, money }: Origin): Allowance {
  const row = tableAllowance(age);
  if (method === "table") return atLevel(row, level);
  const { career, ...dice } = ageDice(age);
  const each = Array<number>(career ? careers : 0).fill(career);
  return atLevel({ ...dice, given, careers: each, money: money ?? row.money }, level);
}

export interface Pool {
  name: "characteristics" | "given" | "specialty" | "athletics" | "cultural";
  spent: number;
  available: number;
}

/** Every characteristic's first die is free. */
export function characteristicPool(allowance: Allowance, characteristics: Characteristics): Pool {
  const spent = sum(Object.values(characteristics).map((dice) => Math.max(0, dice - 1)));
  return { name: "characteristics", spent, available: allowance.characteristics };
}

/** `characteristics` are as distributed: age and challenges change them only afterwards. */
export function skillPools(
  allowance: Allowance,
  { strength, reflexes, education, will }: Characteristics,
  challenges: readonly Challenge[],
  skills: readonly Skill[],
): Pool[] {
  const rewards = rewardsOf(challenges);
  const specialties = allowance.specialties + rewards.specialties;
  const spent = (kind: SkillKind, among = skills): number =>
    sum(among.filter((skill) => skill.kind === kind).map(({ dice }) => dice));
  const athletics = skills.filter(({ nature }) => nature === "athletics");
  const pools: Pool[] = [
    { name: "given", spent: spent("given"), available: strength + reflexes + education + will + allowance.given },
    { name: "specialty", spent: spent("specialty"), available: specialties + rewards.notAthletics },
  ];
  if (rewards.notAthletics)
    pools.push({ name: "athletics", spent: spent("specialty", athletics), available: specialties });
  if (rewards.cultural || spent("cultural")) {
    pools.push({ name: "cultural", spent: spent("cultural"), available: rewards.cultural });
  }
  return pools;
}

/** The pools with dice left in them. That of Athletics is only a cap on the specialty dice. */
export function unspent(pools: readonly Pool[]): Pool[] {
  return pools.filter(({ name, spent, available }) => name !== "athletics" && spent < available);
}
