/** Tells the compiler of the names that this folder adds, so that a misspelt one does not compile. */
export {};

declare module "../core/cards/card-kind" {
  interface CardCommands extends Record<"roll" | "rollRest" | "adjustRow" | "errand", true> {}
}
