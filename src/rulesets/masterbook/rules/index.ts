/** MasterBook EZ as pure functions. Macros reach these as `game.system.api.masterbook.rules`, so each is a promise. */
import { type DamageResult, damageResult as readChart } from "./damage-chart";

export * from "./advancement";
export { toughness } from "./attributes";
export { bonusNumber } from "./bonus-chart";
export { movement } from "./movement";
export { successChance } from "./odds";
export { specialResult, successLevel } from "./success";

/** With the default knockdown. It takes nothing more, so that `points.map(damageResult)` reads the chart as it should. */
export function damageResult(resultPoints: number): DamageResult {
  return readChart(resultPoints);
}
