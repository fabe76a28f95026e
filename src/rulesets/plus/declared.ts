/** Tells the compiler of the names that this folder adds, so that a misspelt one does not compile. */
import type { CharacterData } from "./data/schema";
import type manifest from "./manifest.json";

type OwnCards = typeof manifest.documentTypes.ChatMessage;

declare module "../../core/cards/card-kind" {
  interface CardTypes extends OwnCards {}
  interface CardCommands extends Record<
    "oppose" | "reopen" | "fate" | "undoFate" | "regrade" | "mark" | "undoMark" | "toxic",
    true
  > {}
}

declare module "../../core/foundry/update" {
  interface ActorSystems {
    plus: CharacterData;
  }
}
