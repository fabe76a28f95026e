import { cardModel } from "../../core/cards/card-model";
import type { Game } from "../../core/register";
import { isRecord } from "../../core/rules/same";
import { rollButtons } from "../../features/roll-buttons/button-rules";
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
import { API } from "./features/api";
import { BUILDER } from "./features/builder/index";
import { COMBAT, FIGHT } from "./features/fight/index";
import { FIRST_RUN } from "./features/first-run/index";
import { GM_SCREEN } from "./features/gm-screen/index";
import { REQUESTS } from "./features/requests/index";
import { STAT_BLOCKS } from "./features/stat-blocks/index";
import { TRAITS } from "./features/traits/index";
import { ROLLABLES } from "./rolls/rollables";
import { CharacterSheet } from "./sheets/character-sheet";
import { MasterBookItemSheet } from "./sheets/item-sheet";
import { NpcSheet } from "./sheets/npc-sheet";
import { PRINT } from "./sheets/print/index";

const BARS = ["wounds", "lifePoints"];

export const MASTERBOOK: Game = {
  id: "masterbook",
  packs: ["weapons", "armor", "advantages", "compensations", "characters", "opponents", "starter", "manual"],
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
  combatRules: COMBAT,
  statuses: STATUSES.map(({ id, name, img }) => ({ id, name, img })),
  settings: [knockdownFrom, hideNpcNumbers, skillList.changes],
  partials: [
    "masterbook/cards/dice",
    "masterbook/cards/life-point-buttons",
    "masterbook/cards/target",
    "masterbook/sheets/attacks",
    "masterbook/sheets/attributes",
    "masterbook/sheets/skills",
    "masterbook/sheets/stat",
    "masterbook/sheets/vitals",
  ],
  rollables: ROLLABLES,
  damageIn: (event) => (isRecord(event) && event.type === "hit" && isRecord(event.result) ? event.result : null),
  api: API,
  selfChecks: async () => (await import("./features/self-checks")).SELF_CHECKS,
  features: [
    FIGHT,
    TRAITS,
    BUILDER,
    STAT_BLOCKS,
    PRINT,
    GM_SCREEN,
    REQUESTS,
    rollButtons(async () => (await import("./features/roll-buttons")).BUTTON_RULES),
    FIRST_RUN,
  ],
};
