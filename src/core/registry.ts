import type { Feature, Ruleset } from "./ruleset";

/** Every game that the system holds, on or off, in the order that `main.ts` lists them. */
export const RULESETS: Ruleset[] = [];

export function featuresOf(ruleset: Ruleset): Feature[] {
  return [ruleset, ...(ruleset.features ?? [])];
}

export function rulesetOf(actor: Actor.Implementation | null | undefined): Ruleset | undefined {
  return actor ? RULESETS.find(({ actors }) => Object.hasOwn(actors, actor.type)) : undefined;
}
