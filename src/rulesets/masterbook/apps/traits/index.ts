import type { Feature } from "../../../../core/ruleset";

export const TRAITS: Feature = {};
