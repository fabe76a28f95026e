/**
 * Every combat moves the one world clock, but its rounds are not those of another. So an actor's own clock is the
 * world's, less the rounds that it has waited out in one fight while others were played.
 */

/** The round of each running combat, by its id. */
export type Rounds = Record<string, number>;

export interface Waits {
  /** Where the combats stood when `waited` was last brought up to date. Empty unless several were running. */
  rounds: Rounds;
  /** In rounds, by actor. */
  waited: Record<string, number>;
}

/** `fight` is the combat that governs the actor, or "". */
export function roundsWaited({ rounds, waited }: Waits, actor: string, fight: string, now: Rounds): number {
  const others = fight ? Object.entries(now).filter(([id]) => id !== fight) : [];
  return others.reduce((total, [id, round]) => total + round - (rounds[id] ?? round), waited[actor] ?? 0);
}

/** The same waits, counted up to `now`, so that they stand when fights end or actors leave them. */
export function countedUp(waits: Waits, fights: ReadonlyMap<string, string>, now: Rounds): Waits {
  const counted = [...fights].map(([actor, fight]) => [actor, roundsWaited(waits, actor, fight, now)] as const);
  const waited = Object.entries({ ...waits.waited, ...Object.fromEntries(counted) }).filter(([, rounds]) => rounds);
  return { rounds: Object.keys(now).length > 1 ? now : {}, waited: Object.fromEntries(waited) };
}
