import type { Status } from "./data/statuses";
import type { Setting } from "./foundry/settings";

/** A Foundry class, as far as registering it goes. */
type Class = abstract new (...args: never[]) => object;

export interface DocumentType {
  model: Class;
  sheet: Class;
}

/** A part of a game that registers itself. */
export interface Feature {
  /** ChatMessage types, each made by `cardModel`. */
  cards?: Record<string, Class>;
  settings?: Setting<unknown>[];
  /** Under `templates/`. */
  partials?: string[];
  /** For whatever else it hooks into; runs during `init`. */
  init?(): void;
}

/** All that a game gives to `core`. Its document types are also listed in `template.json`. */
export interface Ruleset extends Feature {
  /** Also its name under `game.system.api`. */
  id: string;
  /** `bars` are the paths under `system` that a token's bars may show. */
  actors: Record<string, DocumentType & { bars: string[] }>;
  items: Record<string, DocumentType>;
  /** Saved messages hold these classes' names, so they never change. */
  rolls: Class[];
  statuses: Status[];
  api: object;
  features?: Feature[];
}
