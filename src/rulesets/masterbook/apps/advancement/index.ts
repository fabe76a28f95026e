/** Loaded on demand: `await import("../advancement/index")`. */
export { askAndAward, askAndStartAdventure } from "./awards";
export { askAndExchange, askAndRaise, refundEntry } from "./purchases";
