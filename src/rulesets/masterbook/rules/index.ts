/** MasterBook EZ as pure functions. Macros reach these as `game.system.api.masterbook.rules`, so each is a promise. */
export * from "./advancement";
export { toughness } from "./attributes";
export { bonusNumber } from "./bonus-chart";
export { damageResult } from "./damage-chart";
export { movement } from "./movement";
export { successChance } from "./odds";
export { specialResult, successLevel } from "./success";
