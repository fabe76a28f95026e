import type { Feature } from "../../../../core/ruleset";

export const PRINT: Feature = {};
