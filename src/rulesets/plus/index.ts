import { cardModel } from "../../core/cards/card-model";
import type { Game } from "../../core/register";
import { improvementSchema, rollCardSchema } from "./cards/schemas";
import { PlusCharacter } from "./data/character";
import { SETTINGS } from "./data/settings";
import { PlusRoll } from "./dice/plus-roll";
import { ROLLABLES, rollForMacro } from "./rolls/rollables";
import { PlusSheet } from "./sheets/sheet";
// The writer must know every task from the start.
import "./features/tasks";
import * as rules from "./rules/index";

export const PLUS: Game = {
  id: "plus",
  packs: ["plus-characters"],
  actors: { plusCharacter: { model: PlusCharacter, sheet: PlusSheet, bars: ["health"] } },
  items: {},
  cards: {
    plusRoll: cardModel({ schema: rollCardSchema, load: async () => (await import("./cards/roll-card")).ROLL_CARD }),
    plusImprovement: cardModel({
      schema: improvementSchema,
      load: async () => (await import("./cards/improvement-card")).IMPROVEMENT_CARD,
    }),
  },
  rolls: [PlusRoll],
  statuses: [],
  settings: Object.values(SETTINGS),
  partials: ["plus/cards/dice", "plus/sheets/rail", "plus/sheets/skill"],
  rollables: ROLLABLES,
  api: { rules, roll: rollForMacro },
};
