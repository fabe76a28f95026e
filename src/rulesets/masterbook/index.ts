import { cardModel } from "../../core/cards/card-model";
import type { Ruleset } from "../../core/ruleset";
import { API } from "./apps/api";
import { BUILDER } from "./apps/builder/index";
import { FIGHT, FIGHTING } from "./apps/fight/index";
import { FIRST_RUN } from "./apps/first-run/index";
import { GM_SCREEN } from "./apps/gm-screen/index";
import { PRINT } from "./apps/print/index";
import { CharacterSheet } from "./apps/sheets/character-sheet";
import { MasterBookItemSheet } from "./apps/sheets/item-sheet";
import { NpcSheet } from "./apps/sheets/npc-sheet";
import { SHORTCUTS } from "./apps/shortcuts/index";
import { STAT_BLOCKS } from "./apps/stat-blocks/index";
import { TRAITS } from "./apps/traits/index";
import { ATTACK_CARD } from "./cards/attack/attack-card";
import { CHECK_CARD } from "./cards/check-card";
import { DEFENCE_CARD } from "./cards/defence-card";
import { CharacterModel } from "./data/character";
import { ArmorModel, GearModel, WeaponModel } from "./data/items";
import { NpcModel } from "./data/npc";
import { hideNpcNumbers, knockdownFrom } from "./data/settings";
import { skillList } from "./data/skills";
import { STATUSES } from "./data/statuses";
import { AdvantageModel, CompensationModel } from "./data/traits";
import { BonusRoll } from "./dice/bonus-roll";

const BARS = ["wounds", "lifePoints"];

export const MASTERBOOK: Ruleset = {
  id: "masterbook",
  packs: ["weapons", "armor", "advantages", "compensations", "characters", "opponents", "starter"],
  actors: {
    character: { model: CharacterModel, sheet: CharacterSheet, bars: BARS },
    npc: { model: NpcModel, sheet: NpcSheet, bars: BARS },
  },
  items: {
    weapon: { model: WeaponModel, sheet: MasterBookItemSheet },
    armor: { model: ArmorModel, sheet: MasterBookItemSheet },
    advantage: { model: AdvantageModel, sheet: MasterBookItemSheet },
    compensation: { model: CompensationModel, sheet: MasterBookItemSheet },
    gear: { model: GearModel, sheet: MasterBookItemSheet },
  },
  cards: {
    check: cardModel(CHECK_CARD),
    attack: cardModel(ATTACK_CARD),
    defence: cardModel(DEFENCE_CARD),
  },
  rolls: [BonusRoll],
  fighting: FIGHTING,
  statuses: STATUSES.map(({ id, name, img }) => ({ id, name, img })),
  settings: [knockdownFrom, hideNpcNumbers, skillList.changes],
  partials: [
    "masterbook/apps/difficulty",
    "masterbook/apps/modifiers",
    "masterbook/apps/positions",
    "masterbook/cards/dice",
    "masterbook/cards/life-point-buttons",
    "masterbook/cards/target",
    "masterbook/sheets/attacks",
    "masterbook/sheets/attributes",
    "masterbook/sheets/skills",
    "masterbook/sheets/stat",
    "masterbook/sheets/vitals",
  ],
  api: API,
  selfChecks: async () => (await import("./apps/self-checks")).SELF_CHECKS,
  features: [FIGHT, TRAITS, BUILDER, STAT_BLOCKS, PRINT, GM_SCREEN, SHORTCUTS, FIRST_RUN],
};
