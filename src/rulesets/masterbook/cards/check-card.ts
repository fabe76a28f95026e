import type { CardKind } from "../../../core/cards/card-kind";
import { requireGM } from "../../../core/commands/rights";
import { flag, integer, list, record, text } from "../../../core/data/fields";
import type { VitalsEvent } from "../rules/events";
import { type ActorRoll, actorRollSchema } from "./actor-roll";
import { asAdjustment, askAdjustment } from "./adjust-roll";
import { lifePointEffects, lifePointRules, type Slots } from "./life-points";
import { rollView } from "./roll-view";
import { skillResult } from "./skill-results";

export interface CheckCard {
  title: string;
  /** "" for an attribute roll. */
  skill: string;
  roll: ActorRoll;
  /** The DN is the GM's or an NPC's, and the secrets setting hides it. */
  secretDn: boolean;
  /** The metres a round that a Running or Swimming roll adds to. */
  rate: number;
  /** The names of the targets whose ratings set the DN. */
  against?: string[];
}

const slots = ({ roll }: CheckCard): Slots => ({ roll });
const lifePoints = lifePointRules(slots);

/** A skill or attribute roll. */
export const CHECK_CARD: CardKind<CheckCard, VitalsEvent> = {
  template: "masterbook/cards/check",
  schema: () => ({
    title: text(),
    skill: text(),
    roll: record(actorRollSchema()),
    secretDn: flag(),
    rate: integer(),
    against: list(text()),
  }),
  effects: (card) => lifePointEffects(slots(card)),
  actions: ({ skill, roll }) => (skill ? [roll.actor] : []),

  commands: {
    ...lifePoints.commands,
    adjust(request) {
      requireGM(request);
      return () => {
        const { card, args } = request;
        const adjustment = asAdjustment(args);
        card.secretDn ||= adjustment.dn !== card.roll.dn;
        Object.assign(card.roll, adjustment);
      };
    },
  },

  prompts: { ...lifePoints.prompts, adjust: ({ card }) => askAdjustment(card.roll) },

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    const roll = rollView(viewer, "roll", card.roll, card.secretDn);
    if (!seesAll) return roll;
    const against = card.against?.join(", ");
    return { ...roll, title: card.title, against, note: skillResult(card), adjust: offer("adjust") };
  },
};
