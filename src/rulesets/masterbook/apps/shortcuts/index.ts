import type { Feature } from "../../../../core/ruleset";

export const SHORTCUTS: Feature = {};
