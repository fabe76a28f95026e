import type { Feature } from "../../../../core/world/ruleset";
import { greeting } from "../../../../features/greeting/index";
import { takeTour, TOUR_LIST } from "./tours";

const GREETING = greeting({
  lead: "MBEZ.Welcome.Lead",
  errands: [
    { label: "MBEZ.Welcome.Starter", icon: "fa-train", run: async () => (await import("./packs")).playStarter() },
    { label: "MBEZ.Welcome.Tour", icon: "fa-person-hiking", run: takeTour },
  ],
  later: "MBEZ.Welcome.Later",
});

export const FIRST_RUN: Feature = {
  ...GREETING,
  settings: [TOUR_LIST],
  init(ruleset) {
    GREETING.init?.(ruleset);
    Hooks.on(
      "importAdventure",
      (adventure) => void import("./packs").then((packs) => packs.onAdventureImported(adventure)),
    );
  },
};
