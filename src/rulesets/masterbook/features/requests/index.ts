import { integer } from "../../../../core/foundry/fields";
import type { Feature } from "../../../../core/world/ruleset";
import { requests } from "../../../../features/requests/index";
import { actorRollSchema } from "../../cards/actor-roll";

export const REQUESTS: Feature = {
  ...requests({
    type: "request",
    rollSchema: actorRollSchema,
    // The metres a round that a Running or Swimming roll adds to.
    rowSchema: () => ({ rate: integer() }),
    load: async () => (await import("./rules")).REQUEST_RULES,
  }),
  partials: ["masterbook/cards/check"],
};
