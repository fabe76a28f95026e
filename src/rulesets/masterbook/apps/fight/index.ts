import type { Feature } from "../../../../core/ruleset";

export const FIGHT: Feature = {};
