import type { CharacterModel } from "../../data/character";
import type { Build } from "../../rules/character/creation";
import type { Catalogue, ItemTrait } from "./catalogue";

/** All that a page of the builder is drawn from. */
export interface Scene {
  model: CharacterModel;
  build: Build<ItemTrait>;
  catalogue: Catalogue;
  /** The column of advantages and compensations in view. */
  column: number;
}
