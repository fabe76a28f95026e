import type { Ruleset } from "../../core/ruleset";

export const D6: Ruleset = {
  id: "d6",
  packs: ["d6-equipment", "d6-characters"],
  actors: {},
  items: {},
  rolls: [],
  statuses: [],
  api: {},
};
