/** Setting ranks at creation, and raising them afterwards. */
import { type Attempt, bestSpecialty, mix, ownDice } from "./attempt";
import { ceilingOf, type Character, rankOf, type Trait } from "./character";
import type { Options } from "./options";
import { isBackground } from "./pools";
import { levelKeys, rankedKeys } from "./ranked";
import { type Change, RANK } from "./state";
import { sameWord } from "./words";

/** What the Dice Method may raise after this attempt: a level only when nothing else that was rolled can rise. */
export function raisable(character: Character, options: Options, attempt: Attempt): string[] {
  const [{ faces }] = ownDice(character, options, attempt);
  const specialty = options.modifier === "breadth" && bestSpecialty(character, options, attempt, faces);
  const used = [
    ...mix(character, options, attempt.skills, attempt.mixing),
    ...mix(character, options, attempt.abilities, attempt.mixing),
    ...(specialty ? [specialty.id] : []),
  ];
  const canRise = (key: string): boolean => rankOf(character, options, key) < ceilingOf(character, options, key);
  return used.some(canRise) ? used.filter(canRise) : levelKeys(character, options).filter(canRise);
}

/** Gives each ranked key its rolled total, as far as the rank goes. */
export function rolledRanks(character: Character, options: Options, totals: readonly number[]): Change[] {
  return rankedKeys(character, options).map((key, index): Change => {
    const rank = Math.min(totals[index] ?? 0, ceilingOf(character, options, key));
    const isTrait = character.traits.some(({ id }) => id === key);
    return isTrait ? { type: "edit", id: key, values: { rank } } : { type: "set", values: { [`${RANK}${key}`]: rank } };
  });
}

/** Makes the character a copy of the template. */
export function startFrom(character: Character, template: Character): Change[] {
  const keys = Object.keys({ ...character.ranks, ...template.ranks });
  const ranks = Object.fromEntries(keys.map((key) => [`${RANK}${key}`, template.ranks[key] ?? 0]));
  return [{ type: "set", values: { ...ranks, traits: template.traits, pools: template.pools } }];
}

/** Adds a template's ranks to the character's, with the traits and backgrounds that they lack. */
export function advanceBy(character: Character, options: Options, template: Character): Change[] {
  const raise = (key: string, by: number): Change => ({
    type: "raise",
    key,
    by,
    ceiling: ceilingOf(character, options, key),
  });
  const twinOf = (trait: Trait): Trait | undefined =>
    character.traits.find(
      ({ id, kind, of, name, detail }) =>
        id === trait.id ||
        (kind === trait.kind &&
          of === trait.of &&
          (kind === "synergy" ? detail === trait.detail : sameWord(name, trait.name))),
    );
  const ranks = Object.entries(template.ranks).flatMap(([key, by]) => (by ? [raise(key, by)] : []));
  const traits = template.traits.flatMap((trait): Change[] => {
    const twin = twinOf(trait);
    if (!twin) return [{ type: "add", traits: [trait] }];
    return twin.kind === "information" ? [] : [raise(twin.id, trait.rank)];
  });
  const pools = template.pools.filter(
    ({ id, kind }) => isBackground(kind) && !character.pools.some((own) => own.id === id),
  );
  return [...ranks, ...traits, { type: "add", pools }];
}
