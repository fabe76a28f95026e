import { clamp } from "../../../core/rules/parts";
import { fold } from "../../../core/rules/text";
import type { Options } from "./options";
import type { Pool } from "./pools";

export const MAX_RANK = 6;

/** The most dice in one pool, and in the drama pot. */
export const MAX_DICE = 30;
export const MAX_FACES = 100;

export const LEVELS = ["poolLevel", "dieLevel", "bonusLevel"] as const;
export const BOOSTS = ["adrenaline", "freeWill", "will"] as const;
export const TRAIT_KINDS = ["specialty", "power", "personality", "synergy", "attachment", "information"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

/** What a specialty belongs to at a table with neither skills nor abilities. */
export const GENERAL = "general";

/** Something ranked that the player names. */
export interface Trait {
  id: string;
  kind: TraitKind;
  name: string;
  /** For information, its price. */
  rank: number;
  /** A specialty's skill, a synergy's first, a power's "skill", "ability" or "level", or an attachment's type. */
  of: string;
  /** A synergy's second skill, or a power's limits. */
  detail: string;
}

export interface Character extends Record<(typeof BOOSTS)[number], number> {
  /** Levels, skills, abilities and secondary abilities, by key. */
  ranks: Record<string, number>;
  traits: Trait[];
  pools: Pool[];
}

/** Ranks that play has added to a listed key or a trait, or with no ranks a background that came whole. */
export interface Earned {
  key: string;
  ranks: number;
}

/** What play has changed, and the count of points must not hold against the character. */
export interface Career {
  earned: Earned[];
  /** Conditions that were taken for points, as they were before they ran out or attrition changed them. */
  served: Pool[];
}

export function traitsOf({ traits }: Character, kind: TraitKind, of?: string): Trait[] {
  return traits.filter((trait) => trait.kind === kind && (of === undefined || trait.of === of));
}

/** The specialties that count, broadest first: one, or with Expanded Specialties a nest of up to six. */
export function specialtiesOf(character: Character, options: Options, key: string): Trait[] {
  return traitsOf(character, "specialty", key).slice(0, options.nested ? MAX_RANK : 1);
}

/** The highest rank of a listed key or a trait's id. */
export function ceilingOf(character: Character, options: Options, key: string): number {
  if (key === "dieLevel") return options.dieFaces.length - 1;
  const trait = character.traits.find(({ id }) => id === key);
  if (trait?.kind === "synergy") return options.mixing === "best" ? 1 : 2;
  if (trait?.kind !== "specialty") return MAX_RANK;
  return Math.max(0, MAX_RANK - traitsOf(character, "specialty", trait.of).indexOf(trait));
}

/** The two sizes move against each other, so Small is whatever Large leaves. */
export function rankOf(character: Character, options: Options, key: string): number {
  if (key === "small") return MAX_RANK - rankOf(character, options, "large");
  const rank = character.traits.find(({ id }) => id === key)?.rank ?? character.ranks[key] ?? 0;
  return clamp(Math.round(rank), 0, ceilingOf(character, options, key));
}

export function facesOf({ dieFaces }: Options, rank: number): number {
  return dieFaces[clamp(rank, 0, dieFaces.length - 1)] ?? 2;
}

/** Whether two typed names mean the same. Names of nothing but signs must match exactly. */
export function sameWord(a: string, b: string): boolean {
  return fold(a) ? fold(a) === fold(b) : a.trim() === b.trim();
}
