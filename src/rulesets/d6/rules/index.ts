/** The D6 rules that macros and modules may rely on. Die codes are counted in pips: 3D+2 is 11. */
export { accuracyBonus, injuryFrom, interactionResults, successLevel } from "./chart";
export { formatDieCode, parseDieCode } from "./die-code";
export { autofireModifier } from "./fire";
export { minimumDamage } from "./scale";
