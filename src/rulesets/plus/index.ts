import type { Ruleset } from "../../core/ruleset";

export const PLUS: Ruleset = {
  id: "plus",
  packs: ["plus-characters"],
  actors: {},
  items: {},
  rolls: [],
  statuses: [],
  api: {},
};
