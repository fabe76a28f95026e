import type { Feature } from "../../../../core/ruleset";

export const STAT_BLOCKS: Feature = {};
