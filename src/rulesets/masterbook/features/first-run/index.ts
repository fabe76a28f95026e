import { cardModel } from "../../../../core/cards/card-model";
import type { Feature } from "../../../../core/world/ruleset";
import { welcomeCard } from "../../cards/welcome-card";
import { openGmScreen } from "../gm-screen/index";
import { greetNewWorld, welcomed, welcomeOwed } from "./greeting";
import { onAdventureImported, openManual, playStarter } from "./packs";
import { registerTours, takeTour } from "./tours";

export const FIRST_RUN: Feature = {
  cards: {
    welcome: cardModel(welcomeCard({ starter: playStarter, manual: openManual, tour: takeTour, screen: openGmScreen })),
  },
  settings: [welcomed, welcomeOwed],
  init() {
    // A tour reads its progress from a core setting, which does not exist during `init`.
    Hooks.once("setup", registerTours);
    Hooks.once("ready", () => void greetNewWorld());
    Hooks.on("importAdventure", (adventure) => void onAdventureImported(adventure));
  },
};
