/** What a character can roll, and the attempt that each roll starts from. */
import { type Attempt, joiningPools } from "./attempt";
import { type Character, rankOf, traitsOf } from "./character";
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

/** Where the subject gives only the pool or only the die, the first on the other list stands in until one is picked. */
export function attemptAt(character: Character, options: Options, subject: string): Attempt {
  const atLevel = powerIds(character, options, "level").includes(subject);
  const pick = (sources: string[], listed: string[]): string[] =>
    sources.includes(subject) ? [subject] : listed.slice(0, atLevel ? 0 : 1);
  return {
    subject,
    skills: pick(poolSources(character, options), skillKeys(options)),
    abilities: pick(dieSources(character, options), abilityKeys(options)),
    mixing: options.mixing,
    secondary: "",
    closeness: {},
    pools: joiningPools(character, options).flatMap(({ id, kind }) => (POOLS[kind].joins === "always" ? [id] : [])),
    story: 0,
    drama: 0,
  };
}

export function loneBackgrounds({ pools }: Character, options: Options): Pool[] {
  return pools.filter(({ kind }) => isInPlay(kind, options) && POOLS[kind].joins === "alone");
}

export function needsInPlay(options: Options): (keyof typeof NEEDS_SKILLS)[] {
  return (["needs", "addiction"] as const).filter((key) => options[key]);
}

const NEEDS_SKILLS = { needs: ["athletics", "survival"], addiction: ["humanity"] };

/** Toughness with the better of Athletics and Survival, or with Humanity, as far as the GM's lists have them. */
export function needsAttempt(character: Character, options: Options, purpose: keyof typeof NEEDS_SKILLS): Attempt {
  const skills = NEEDS_SKILLS[purpose]
    .filter((key) => skillKeys(options).includes(key))
    .sort((a, b) => rankOf(character, options, b) - rankOf(character, options, a));
  const abilities = abilityKeys(options).filter((key) => key === "toughness");
  const [subject = ""] = [...skills, ...abilities, ...leadingKeys(options)];
  return { ...attemptAt(character, options, subject), ...(abilities.length > 0 && { abilities }) };
}
