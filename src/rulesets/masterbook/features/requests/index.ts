/** The ways in to roll requests. The dialogs load on demand. */
import { integer } from "../../../../core/data/fields";
import type { Feature } from "../../../../core/world/ruleset";
import { requests } from "../../../../features/requests/index";
import { actorRollSchema } from "../../cards/actor-roll";

export interface RequestOptions {
  /** Left out: the selected tokens, or else the party. */
  actors?: readonly Actor.Implementation[];
  /** A skill's key or an attribute's. Left out: Perception. */
  skill?: string;
  /** Null asks for totals alone. Left out: the skill's own. */
  dn?: number | null;
  /** Left out, it follows the setting that hides the GM's numbers. */
  secret?: boolean;
  /** Shown on the card. */
  reason?: string;
  /** Post at once what the dialog would have shown. */
  skipDialog?: boolean;
}

/** `actors` are the one who acts and the one who resists. `skill` is Stealth if left out. */
export interface OpposedOptions extends Omit<RequestOptions, "dn"> {
  /** What the second rolls. Left out: the skill that resists `skill`, or else `skill` itself. */
  against?: string;
}

/** Gives the card, or null if the GM closed the dialog. A player, or anything that cannot be rolled, is a `Refusal`. */
export async function requestRolls(options: RequestOptions = {}): Promise<ChatMessage.Implementation | null> {
  return (await import("./group")).requestGroup(options);
}

export async function requestOpposedRoll(options: OpposedOptions = {}): Promise<ChatMessage.Implementation | null> {
  return (await import("./opposed")).requestOpposed(options);
}

export const REQUESTS: Feature = {
  ...requests({
    type: "request",
    rollSchema: actorRollSchema,
    // The metres a round that a Running or Swimming roll adds to.
    rowSchema: () => ({ rate: integer() }),
    load: async () => (await import("./rules")).REQUEST_RULES,
  }),
  partials: ["masterbook/cards/check"],
};
