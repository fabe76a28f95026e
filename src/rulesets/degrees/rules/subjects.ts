/** What a character can roll. */
import { type Character, traitsOf } from "./character";
import type { Options } from "./options";
import { isInPlay, type Pool, POOLS } from "./pools";
import { abilityKeys, leadingKeys, powerIds, skillKeys } from "./ranked";

/** Whatever gives a pool by its rank. */
export function poolSources(character: Character, options: Options): string[] {
  const personality = options.personality ? traitsOf(character, "personality").map(({ id }) => id) : [];
  return [...skillKeys(options), ...powerIds(character, options, "skill"), ...personality];
}

/** Whatever gives a die by its rank. */
export function dieSources(character: Character, options: Options): string[] {
  return [...abilityKeys(options), ...powerIds(character, options, "ability")];
}

export function subjectsOf(character: Character, options: Options): string[] {
  const ranked = [...poolSources(character, options), ...dieSources(character, options)];
  return [...new Set([...leadingKeys(options), ...ranked, ...powerIds(character, options)])];
}

export function loneBackgrounds({ pools }: Character, options: Options): Pool[] {
  return pools.filter(({ kind }) => isInPlay(kind, options) && POOLS[kind].joins === "alone");
}

export function needsInPlay(options: Options): ("needs" | "addiction")[] {
  return (["needs", "addiction"] as const).filter((key) => options[key]);
}
