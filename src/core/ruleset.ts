import type { Status } from "./data/statuses";
import type { SettingsEntry } from "./foundry/settings";
import type { ContractCheck } from "./self-check/contract/check";

/** A Foundry class, as far as registering it goes. */
type Class = abstract new (...args: never[]) => object;

export interface DocumentType {
  model: Class;
  sheet: Class;
}

/** A part of a game that registers itself. */
export interface Feature {
  /** ChatMessage types, each made by `cardModel`. */
  cards?: Record<string, Class & { load(): void }>;
  settings?: SettingsEntry[];
  /** Under `templates/`. */
  partials?: string[];
  /** For whatever else it hooks into. It runs during `init` even when the game is off, which `isOn` tells. */
  init?(): void;
}

/** Foundry has one combat tracker and one ruler for all games, so `core` runs them and asks each actor's game. */
export interface Fighting {
  /** An unevaluated roll. */
  initiativeRoll?(actor: Actor.Implementation): Roll;
  /** Rolls and stores these combatants' initiative, in place of Foundry's one message each. */
  rollInitiative?(combat: Combat.Implementation, combatants: Combatant.Implementation[]): Promise<void>;
  /** Whether initiative is rolled anew each round. */
  rollsEachRound?(): boolean;
  /** What settles a tie, most telling first; the higher goes first. */
  tieBreakers?(actor: Actor.Implementation): number[];
  /**
   * The event that an actor's history takes when its turn ends. With `resumed`, the tracker is going back to a turn that
   * had ended, and the event for its second end must spare what has come since the first.
   */
  turnEnded?(actor: Actor.Implementation, resumed: boolean): unknown;
  /** The event that an actor's history takes when its fight ends. */
  fightEnded?: unknown;
  /** Metres a round for one of Foundry's movement actions, or null for no limit. */
  speed?(actor: Actor.Implementation, action: string): number | null;
}

/** All that a game gives to `core`. Its document types are also listed in `template.json`. */
export interface Ruleset extends Feature {
  /** Also its name under `game.system.api`. Its texts are `MBEZ.Ruleset.<id>.name` and `.hint`. */
  id: string;
  /** The names of its compendia. */
  packs: string[];
  fighting?: Fighting;
  /** `bars` are the paths under `system` that a token's bars may show. */
  actors: Record<string, DocumentType & { bars: string[] }>;
  items: Record<string, DocumentType>;
  /** Saved messages hold these classes' names, so they never change. */
  rolls: Class[];
  statuses: Status[];
  api: object;
  features?: Feature[];
  /** Loads a short game for the self-check to play. */
  selfChecks?(): Promise<ContractCheck[]>;
}
