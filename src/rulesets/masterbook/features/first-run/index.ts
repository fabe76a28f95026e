import type { Feature } from "../../../../core/world/ruleset";
import { greeting } from "../../../../features/greeting/index";
import { onAdventureImported, playStarter } from "./packs";
import { registerTours, takeTour } from "./tours";

const GREETING = greeting({
  lead: "MBEZ.Welcome.Lead",
  errands: [
    { label: "MBEZ.Welcome.Starter", icon: "fa-train", run: playStarter },
    { label: "MBEZ.Welcome.Tour", icon: "fa-person-hiking", run: takeTour },
  ],
  later: "MBEZ.Welcome.Later",
});

export const FIRST_RUN: Feature = {
  ...GREETING,
  init(ruleset) {
    GREETING.init?.(ruleset);
    // A tour reads its progress from a core setting, which does not exist during `init`.
    Hooks.once("setup", registerTours);
    Hooks.on("importAdventure", (adventure) => void onAdventureImported(adventure));
  },
};
