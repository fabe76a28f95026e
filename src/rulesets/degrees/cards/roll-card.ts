import type { CardKind } from "../../../core/cards/card-kind";
import type { Change } from "../rules/state";
import { consequenceOf, SLOTS, UNDONE } from "./consequences";
import { ROLL_COMMANDS } from "./roll-commands";
import { type RollCard, rollSchema } from "./roll-state";
import { rollView } from "./roll-view";

/** Any action, with or without dice, alone or in a contest. */
export const ROLL_CARD: CardKind<RollCard, Change[]> = {
  template: "degrees/cards/roll",
  schema: rollSchema,
  commands: ROLL_COMMANDS,
  view: rollView,
  actions: ({ purpose, actor }) => (purpose === "action" ? [actor] : []),

  effects: (card) => [
    ...(card.paid ? [{ key: "cost", actor: card.actor, event: card.cost }] : []),
    ...SLOTS.flatMap((key) => {
      const consequence = consequenceOf(card, key);
      return consequence ? [{ key, actor: consequence.actor, event: consequence.changes }] : [];
    }),
  ],

  tidy(card) {
    for (const slot of SLOTS) if (!consequenceOf(card, slot)) Object.assign(card, { [slot]: UNDONE[slot] });
  },
};
