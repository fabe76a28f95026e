import type { Feature } from "../../../../core/ruleset";

export const FIRST_RUN: Feature = {};
