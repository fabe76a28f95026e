/** Tells the compiler of the names that this folder adds, so that a misspelt one does not compile. */
import type { DegreesData } from "./data/schema";
import type manifest from "./manifest.json";

type OwnCards = typeof manifest.documentTypes.ChatMessage;

declare module "../../core/cards/card-kind" {
  interface CardTypes extends OwnCards {}
  interface CardCommands extends Record<
    "pay" | "refund" | "settle" | "raise" | "wear" | "note" | "convert" | "attach" | "contest",
    true
  > {}
}

declare module "../../core/foundry/update" {
  interface ActorSystems {
    degrees: DegreesData;
  }
}
