import type { Feature } from "../../../../core/ruleset";

export const GM_SCREEN: Feature = {};
