import type { Ruleset } from "../../core/ruleset";

export const DEGREES: Ruleset = {
  id: "degrees",
  packs: ["degrees-characters"],
  actors: {},
  items: {},
  rolls: [],
  statuses: [],
  api: {},
};
