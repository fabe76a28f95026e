import type { CardKind, Request } from "../../../core/cards/card-kind";
import { malformed } from "../../../core/commands/args";
import { requireGM } from "../../../core/commands/rights";
import { asActiveGM } from "../../../core/commands/writer";
import { integer, list, record, text } from "../../../core/data/fields";
import { t } from "../../../core/foundry/i18n";
import { SYSTEM_ID } from "../../../core/foundry/names";
import { update } from "../../../core/foundry/types";
import { NotOffered } from "../../../core/refusal";
import { checkOutcome } from "../rules/check";
import type { VitalsEvent } from "../rules/events";
import { isBadLuck } from "../rules/item-modifiers";
import { type ActorRoll, actorRollSchema } from "./actor-roll";
import { asAdjustment, askAdjustment } from "./adjust-roll";
import { lifePointEffects, lifePointRules, type Slots } from "./life-points";
import { diceView, isConcealed, lifePointButtons, totalView } from "./roll-view";

export interface InitiativeRow {
  combatant: string;
  roll: ActorRoll;
}

export interface InitiativeCard {
  combat: string;
  /** 0 before the combat has begun. */
  combatRound: number;
  rows: InitiativeRow[];
}

/** The roll that a combatant's initiative came from, so that the GM's own edit of it is not written over. */
const ROLLED = `flags.${SYSTEM_ID}.rolled`;

export function initiativeUpdate({ combatant, roll }: InitiativeRow, card: string): object {
  const { total } = checkOutcome(roll);
  return { _id: combatant, initiative: total, [ROLLED]: { card, total } };
}

/** The combat, while this card's round is still being played. */
function combatOf({ combat, combatRound }: InitiativeCard): Combat.Implementation | null {
  const found = game.combats.get(combat);
  return found && Math.max(found.round, 1) === Math.max(combatRound, 1) ? found : null;
}

/** The tracker follows a Life Point or an adjustment. */
async function updateTracker(card: InitiativeCard, cardId: string): Promise<void> {
  const combat = combatOf(card);
  const changed = card.rows.filter(({ combatant, roll }) => {
    const rolled = foundry.utils.getProperty(combat?.combatants.get(combatant) ?? {}, ROLLED) as
      { card: string; total: number } | undefined;
    return rolled?.card === cardId && rolled.total !== checkOutcome(roll).total;
  });
  if (!combat || !changed.length) return;
  const waiting = combat.turns.slice(combat.turn ?? 0).filter((each, index) => index === 0 || !each.isDefeated);
  const updates = changed.map((row) => initiativeUpdate(row, cardId));
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false } as object);
  // Foundry keeps the turn with whoever had it, which would skip anyone who has just moved above them.
  const turn = combat.turns.findIndex(({ id }) => waiting.some((each) => each.id === id));
  if (combat.started && turn >= 0) await update(combat, { turn }, { diff: false });
}

const slots = ({ rows }: InitiativeCard): Slots => Object.fromEntries(rows.map((row) => [row.combatant, row.roll]));

const lifePoints = lifePointRules((card: InitiativeCard): Slots => {
  if (!combatOf(card)) throw new NotOffered("MBEZ.Refusal.RoundOver");
  return slots(card);
});

function rollIn({ card, args }: Request<InitiativeCard>): ActorRoll {
  return card.rows.find(({ combatant }) => combatant === args.slot)?.roll ?? malformed();
}

/** One card a round, for those who might spend a Life Point on their place in it. */
export const INITIATIVE_CARD: CardKind<InitiativeCard, VitalsEvent> = {
  template: "masterbook/cards/initiative",
  schema: () => ({
    combat: text(),
    combatRound: integer(0, { min: 0, max: Number.MAX_SAFE_INTEGER }),
    rows: list(record<InitiativeRow>({ combatant: text(), roll: record(actorRollSchema()) })),
  }),
  effects: (card) => lifePointEffects(slots(card)),
  announce: ({ card, message }) => void asActiveGM(() => updateTracker(card, message.id ?? "")),

  commands: {
    ...lifePoints.commands,
    adjust(request) {
      requireGM(request);
      if (!combatOf(request.card)) throw new NotOffered("MBEZ.Refusal.RoundOver");
      return () => void (rollIn(request).modifiers = asAdjustment(request.args).modifiers);
    },
  },

  prompts: { ...lifePoints.prompts, adjust: (request) => askAdjustment(rollIn(request), false) },

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    if (!seesAll) return null;
    const rows = card.rows.filter(({ roll }) => !isConcealed(roll));
    return {
      title: card.combatRound ? t("MBEZ.Initiative.Round", { round: card.combatRound }) : t("MBEZ.Initiative.Title"),
      rows: rows.map(({ combatant: slot, roll }) => ({
        name: roll.name,
        // Two dice fit beside the name. With a Life Point's, they are laid out as on any other card.
        ...(roll.lifePoint
          ? { dice: diceView(roll) }
          : { faces: roll.dice.flat(), badLuck: isBadLuck(roll.dice, roll.badLuck) }),
        total: totalView(roll),
        lifePoints: lifePointButtons(viewer, slot, roll),
        adjust: offer("adjust", { slot }),
      })),
    };
  },
};
