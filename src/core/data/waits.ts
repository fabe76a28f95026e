/** Where `rules/waits.ts` keeps its count: in a world setting, which no player can write. */
import { defineSetting } from "../foundry/settings";
import { same } from "../rules/same";
import { countedUp, type Rounds, roundsWaited, type Waits } from "../rules/waits";

export const waits = defineSetting<Waits>("waits", {
  type: Object,
  config: false,
  default: { rounds: {}, waited: {} },
});

/** Foundry reads a dot in a key as a path. */
const keyOf = ({ uuid }: Actor.Implementation): string => uuid.replaceAll(".", "/");

/** The last round of each combat that has ended, since the writer may have yet to count it. */
const ended = new Map<string, number>();

export function noteEnd({ id, round }: Combat.Implementation): void {
  ended.set(id ?? "", round);
}

export function secondsWaited(actor: Actor.Implementation, fight: string, now: Rounds): number {
  const counted = waits.get();
  const last = Object.entries(counted.rounds).map(([id, round]) => [id, Math.max(round, ended.get(id) ?? 0)] as const);
  return roundsWaited(counted, keyOf(actor), fight, { ...Object.fromEntries(last), ...now }) * CONFIG.time.roundTime;
}

/** Notes who is in which of these fights, the best claim first, and gives the write that counts their waits up to `now`. */
export function countWaits(fights: Combat.Implementation[], now: Rounds): () => Promise<void> {
  const governed = new Map<string, string>();
  for (const { id, combatants } of fights.length > 1 ? fights.toReversed() : []) {
    for (const { actor } of combatants) if (actor) governed.set(keyOf(actor), id ?? "");
  }
  return async () => {
    const next = countedUp(waits.get(), governed, now);
    if (!same(next, waits.get())) await waits.set(next);
  };
}
