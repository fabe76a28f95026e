import type { Status } from "./data/statuses";
import type { Setting } from "./foundry/settings";

/** A Foundry class, as far as registering it goes. */
type Class = abstract new (...args: never[]) => object;

export interface DocumentType {
  model: Class;
  sheet: Class;
}

/** All that a game gives to `core`. Its document types are also listed in `template.json`. */
export interface Ruleset {
  /** Also its name under `game.system.api`. */
  id: string;
  /** `bars` are the paths under `system` that a token's bars may show. */
  actors: Record<string, DocumentType & { bars: string[] }>;
  items: Record<string, DocumentType>;
  /** ChatMessage types, each made by `cardModel`. */
  cards: Record<string, Class>;
  /** Saved messages hold these classes' names, so they never change. */
  rolls: Class[];
  statuses: Status[];
  settings: Setting<unknown>[];
  /** Under `templates/`. */
  partials: string[];
  api: object;
  /** For whatever else the game hooks into; runs during `init`. */
  init?(): void;
}
