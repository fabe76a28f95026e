/** The part of a character that cards change and undo. */
import type { StateRules } from "../../../core/rules/history";
import { clamp } from "../../../core/rules/parts";
import { attachmentRank } from "./adjudication";
import { MAX_DICE, type Trait } from "./character";
import { endsWith, newPool, type Pool, type PoolKind, POOLS, type Span } from "./pools";
import { sameWord } from "./words";

/** Dice that a character has given to the drama pot this scene. */
export interface Deposit {
  id: string;
  count: number;
  faces: number;
}

export const COUNTERS = ["adrenaline", "freeWill", "will", "story", "advances"] as const;
export type Counter = (typeof COUNTERS)[number];

export interface Standing extends Record<Counter, number> {
  traits: Trait[];
  pools: Pool[];
  deposits: Deposit[];
  /** The rungs of the last rolls for needs and for addiction. */
  needs: number | null;
  addiction: number | null;
  rolledPoints: number | null;
  dead: boolean;
}

/** A history wants a flat record, so each rank has a key of its own behind this prefix. */
export const RANK = "rank_";
export type State = Standing & Record<`rank_${string}`, number>;

export type Change =
  | { type: "add"; pools?: Pool[]; traits?: Trait[]; deposits?: Deposit[] }
  | { type: "edit"; id: string; values: Partial<Pool> | Partial<Trait> }
  | { type: "remove"; id: string }
  | { type: "set"; values: Partial<State> }
  | { type: "count"; key: Counter; by: number }
  | { type: "raise"; key: string; by: number; ceiling: number }
  | { type: "attach"; trait: Trait }
  | { type: "end"; id: string; span: Span; advance: boolean };

function withEntries(state: State, revised: <Entry extends Pool | Trait>(entries: Entry[]) => Entry[]): State {
  return { ...state, pools: revised(state.pools), traits: revised(state.traits) };
}

function edited(state: State, id: string, values: object): State {
  return withEntries(state, (entries) => entries.map((entry) => (entry.id === id ? { ...entry, ...values } : entry)));
}

function raised(state: State, key: string, by: number, ceiling: number): State {
  const trait = state.traits.find(({ id }) => id === key);
  const rank = Math.min((trait?.rank ?? state[`${RANK}${key}`] ?? 0) + by, ceiling);
  return trait ? edited(state, key, { rank }) : { ...state, [`${RANK}${key}`]: rank };
}

function attached(state: State, gained: Trait): State {
  const held = state.traits.find(
    ({ kind, name, of }) => kind === gained.kind && sameWord(name, gained.name) && sameWord(of, gained.of),
  );
  const rank = attachmentRank(held?.rank ?? 0, gained.rank);
  return held ? edited(state, held.id, { rank }) : { ...state, traits: [...state.traits, { ...gained, rank }] };
}

/** What ran out goes first, so that the Fatigue and Confusion of this scene's boosts last through the next. */
function ended(state: State, id: string, span: Span, advance: boolean): State {
  const price = (kind: PoolKind, dice: number): Pool[] => (dice ? [newPool(`${id}-${kind}`, kind, { dice })] : []);
  const pools = [
    ...state.pools.filter(({ lasts }) => !endsWith(lasts, span)),
    ...price("fatigue", state.adrenaline),
    ...price("confusion", state.freeWill),
  ];
  const advances = state.advances + Number(advance);
  return { ...state, pools, advances, deposits: [], adrenaline: 0, freeWill: 0, will: 0 };
}

function changed(state: State, change: Change): State {
  switch (change.type) {
    case "add":
      return {
        ...state,
        pools: [...state.pools, ...(change.pools ?? [])],
        traits: [...state.traits, ...(change.traits ?? [])],
        deposits: [...state.deposits, ...(change.deposits ?? [])],
      };
    case "edit":
      return edited(state, change.id, change.values);
    case "remove":
      return withEntries(state, (entries) => entries.filter(({ id }) => id !== change.id));
    case "set":
      return { ...state, ...change.values } as State;
    case "count":
      return { ...state, [change.key]: state[change.key] + change.by };
    case "raise":
      return raised(state, change.key, change.by, change.ceiling);
    case "attach":
      return attached(state, change.trait);
    case "end":
      return ended(state, change.id, change.span, change.advance);
  }
}

/** Turns a pool into another kind, which then lasts as that kind does. */
export function becomes(id: string, kind: PoolKind): Change {
  return { type: "edit", id, values: { kind, lasts: POOLS[kind].lasts } };
}

export const MAX_STORY = 99;

function isCounter(key: string): boolean {
  return key.startsWith(RANK) || COUNTERS.some((counter) => counter === key);
}

function limit(state: State): State {
  const counters = Object.entries(state)
    .filter(([key]) => isCounter(key))
    .map(([key, value]) => [key, clamp(Number(value), 0, key === "story" ? MAX_STORY : MAX_DICE)]);
  return { ...state, ...Object.fromEntries(counters) } as State;
}

/** Time here passes only when the GM says so, never by the clock. */
export const STATE_RULES: StateRules<State, Change[]> = {
  apply: (state, changes) => limit(changes.reduce(changed, state)),
  elapse: (state) => state,
  isCounter,
  limit,
};
