import { cardModel } from "../../../../core/cards/card-model";
import type { Feature } from "../../../../core/world/ruleset";
import { gmScreen } from "../../../../features/gm-screen/index";
import { requestSchema } from "../../cards/request/state";
// The writer must know these tasks before anyone has opened a ledger.
import "../advancement/orders";

export const GM_SCREEN: Feature = {
  ...gmScreen(async () => (await import("./screen")).screen()),
  cards: {
    request: cardModel({
      schema: requestSchema,
      load: async () => (await import("../../cards/request/request-card")).REQUEST_CARD,
    }),
  },
  partials: ["masterbook/gm/framing", "masterbook/gm/skill-options"],
};
