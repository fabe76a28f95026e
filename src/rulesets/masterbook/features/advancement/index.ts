/** Loaded on demand: `await import("./index")`. */
export { askAndAward, askAndStartAdventure } from "./awards";
export { askAndExchange, askAndRaise, refundEntry } from "./purchases";
