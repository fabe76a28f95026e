import type { CardKind } from "../../../core/cards/card-kind";
import { cardOf } from "../../../core/cards/card-model";
import { requireGM, requireOwner } from "../../../core/commands/rights";
import { choice, flag, integer, record } from "../../../core/data/fields";
import { signed, t } from "../../../core/foundry/i18n";
import { NotOffered, Refusal } from "../../../core/refusal";
import { fightOf, roundKey } from "../../../core/table/fight";
import { requireMasterBook } from "../data/actor";
import { skillLabel } from "../data/skills";
import { activeDefenceBonus, DEFENCE_SKILLS, type DefenceSkill, MIN_ACTIVE_DEFENCE } from "../rules/defence";
import type { VitalsEvent } from "../rules/events";
import { defenceEffect, requireFreeToDefend } from "./active-defence";
import { type ActorRoll, actorRollSchema } from "./actor-roll";
import { adjustRoll, askAdjustment } from "./adjust-roll";
import { lifePointEffects, lifePointRules, type Slots } from "./life-points";
import { diceView, dnView, lifePointButtons } from "./roll-view";
import { hidesDn, isConcealed } from "./secrets";

export interface DefenceCard {
  skill: DefenceSkill;
  passive: number;
  roll: ActorRoll;
  held: boolean;
}

const slots = ({ roll }: DefenceCard): Slots => ({ roll });
const lifePoints = lifePointRules(slots);

/** An active defence declared ahead of any attack. */
export const DEFENCE_CARD: CardKind<DefenceCard, VitalsEvent> = {
  template: "masterbook/cards/check",
  schema: () => ({ skill: choice(DEFENCE_SKILLS), passive: integer(), roll: record(actorRollSchema()), held: flag() }),
  effects: (card) => [
    ...lifePointEffects(slots(card)),
    ...(card.held ? [defenceEffect("defence", card.skill, card.roll)] : []),
  ],
  actions: ({ held, roll }) => (held ? [roll.actor] : []),

  commands: {
    ...lifePoints.commands,
    apply(request) {
      if (request.card.held) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
      const { user, message } = request;
      const actor = requireOwner(request, request.card.roll);
      // A defence that was undone cannot be kept for a later round, or taken up again after another action.
      if (!user.isGM && cardOf(message)?.round !== roundKey(fightOf(actor)))
        throw new Refusal("MBEZ.Refusal.DefenceOver");
      requireFreeToDefend(requireMasterBook(actor), user);
      return () => void (request.card.held = true);
    },
    undo(request) {
      if (!request.card.held) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      requireOwner(request, request.card.roll);
      return () => void (request.card.held = false);
    },
    adjust(request) {
      requireGM(request);
      return () => adjustRoll(request.card.roll, request.args);
    },
  },

  prompts: { ...lifePoints.prompts, adjust: ({ card }) => askAdjustment(card.roll, false) },

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    const { roll, passive, held } = card;
    const buttons = { lifePoints: lifePointButtons(viewer, "roll", roll), apply: offer("apply"), undo: offer("undo") };
    if (!seesAll) return buttons;
    const bonus = activeDefenceBonus(roll);
    const outcome =
      isConcealed(roll) || hidesDn(roll)
        ? {}
        : {
            number: { value: passive + bonus },
            detail: t("MBEZ.Defence.Sum", { passive, bonus: signed(bonus), least: MIN_ACTIVE_DEFENCE }),
          };
    return {
      ...buttons,
      title: t("MBEZ.Defence.Title", { skill: skillLabel(card.skill) }),
      outcome: {
        ...outcome,
        tone: held ? "good" : "plain",
        headline: t(held ? "MBEZ.Defence.Held" : "MBEZ.Defence.NotHeld"),
      },
      dice: diceView(roll),
      dn: dnView(roll),
      adjust: offer("adjust"),
    };
  },
};
