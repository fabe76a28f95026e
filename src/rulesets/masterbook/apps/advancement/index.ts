/** Loaded on demand: `await import("../advancement/index")`. */
export { askAndAward, askAndStartAdventure, awardLifePoints, startAdventure } from "./awards";
export { askAndExchange, askAndRaise, refundEntry } from "./purchases";
