import { type Forms, type Switch, switchedOn, SWITCHES } from "./options";

export type Preset = Record<Switch, boolean> & Pick<Forms, "pool" | "die" | "modifier">;

const UNIVERSAL = { pool: "universal", die: "universal", modifier: "none" } as const;
const BY_TRAIT = { pool: "skill", die: "ability" } as const;

/** Our starting points, simplest first. A preset picks rules, and leaves the GM's numbers and lists alone. */
export const PRESETS = {
  diceless: { ...switchedOn([]), ...UNIVERSAL },
  simple: { ...switchedOn(["dice"]), ...UNIVERSAL },
  adventure: {
    ...switchedOn([
      "dice",
      "templates",
      "points",
      "scenes",
      "acts",
      "negative",
      "pain",
      "injury",
      "fatigue",
      "adrenaline",
      "story",
      "diceMethod",
      "contests",
      "conversion",
    ]),
    ...BY_TRAIT,
    modifier: "specialty",
  },
  everything: { ...switchedOn(SWITCHES), ...BY_TRAIT, modifier: "breadth" },
} satisfies Record<string, Preset>;
