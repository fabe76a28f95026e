import { cardModel } from "../../core/cards/card-model";
import type { Ruleset } from "../../core/ruleset";
import { PlusSheet } from "./apps/sheet";
// The writer must know every task from the start.
import "./apps/tasks";
import { IMPROVEMENT_CARD } from "./cards/improvement-card";
import { ROLL_CARD } from "./cards/roll-card";
import { PlusCharacter } from "./data/character";
import { SETTINGS } from "./data/settings";
import { PlusRoll } from "./dice/plus-roll";
import * as rules from "./rules/index";

async function roll(who: unknown, what?: unknown, options?: unknown): Promise<ChatMessage.Implementation | null> {
  return (await import("./apps/api-calls")).rollForMacro(who, what, options);
}

export const PLUS: Ruleset = {
  id: "plus",
  packs: ["plus-characters"],
  actors: { plusCharacter: { model: PlusCharacter, sheet: PlusSheet, bars: ["health"] } },
  items: {},
  cards: { plusRoll: cardModel(ROLL_CARD), plusImprovement: cardModel(IMPROVEMENT_CARD) },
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
