import type { Feature } from "../../../../core/ruleset";

export const BUILDER: Feature = {};
