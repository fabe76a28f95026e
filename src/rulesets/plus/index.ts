import { cardModel } from "../../core/cards/card-model";
import type { Game } from "../../core/register";
import { improvementSchema, rollCardSchema } from "./cards/schemas";
import { PlusCharacter } from "./data/character";
import { SETTINGS } from "./data/settings";
import { PlusRoll } from "./dice/plus-roll";
import { PlusSheet } from "./sheets/sheet";
// The writer must know every task from the start.
import "./features/tasks";
import * as rules from "./rules/index";

async function roll(who: unknown, what?: unknown, options?: unknown): Promise<ChatMessage.Implementation | null> {
  return (await import("./features/api-calls")).rollForMacro(who, what, options);
}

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
  partials: [
    "plus/apps/challenges",
    "plus/apps/figures",
    "plus/apps/situation",
    "plus/cards/dice",
    "plus/sheets/rail",
    "plus/sheets/skill",
  ],
  api: { rules, roll },
};
