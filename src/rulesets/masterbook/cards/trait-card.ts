import type { CardKind } from "../../../core/cards/card-kind";
import { type Named, requireOwner } from "../../../core/commands/rights";
import { choice, flag, integer, optionalRecord, record, text } from "../../../core/data/fields";
import { counted, signed, t } from "../../../core/foundry/i18n";
import { NotOffered, Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import { requireMasterBook } from "../data/actor";
import { checkOutcome } from "../rules/check";
import type { VitalsEvent } from "../rules/events";
import { isRecognised, roundsOut } from "../rules/traits";
import { type ActorRoll, actorRollSchema, namedSchema } from "./actor-roll";
import { lifePointEffects, lifePointRules, type Slots } from "./life-points";
import { diceView, lifePointButtons } from "./roll-view";

const ACTIONS = ["recognition", "rounds", "lifePoints"] as const;

export interface TraitCard {
  title: string;
  img: string;
  owner: Named;
  action: (typeof ACTIONS)[number];
  /** The bonus number needed, or the cost in Life Points. */
  value: number;
  /** Null for a cost. */
  roll: ActorRoll | null;
  paid: boolean;
}

const slots = ({ roll }: TraitCard): Slots => (roll ? { roll } : {});
const lifePoints = lifePointRules(slots);

export function requireLifePoints(actor: Actor.Implementation, cost: number): void {
  const has = requireMasterBook(actor).state.lifePoints;
  if (has < cost) throw new Refusal("MBEZ.TraitCard.CannotPay", { name: nameOf(actor), has, cost });
}

function outcomeOf({ action, value, roll, paid }: TraitCard): object {
  if (!roll) {
    const headline = t(paid ? "MBEZ.TraitCard.Paid" : "MBEZ.TraitCard.Unpaid");
    return { tone: paid ? "good" : "plain", headline, detail: counted("MBEZ.LifePoint.Count", value) };
  }
  const { bonus } = checkOutcome(roll);
  const frame = { tone: "plain", number: { value: bonus } };
  if (action === "rounds") {
    const rounds = roundsOut(bonus);
    return { ...frame, headline: rounds ? counted("MBEZ.TraitCard.Rounds", rounds) : t("MBEZ.TraitCard.Holds") };
  }
  return {
    ...frame,
    headline: t(isRecognised(bonus, value) ? "MBEZ.TraitCard.Recognised" : "MBEZ.TraitCard.Unrecognised"),
    detail: t("MBEZ.TraitCard.Needs", { bonus: signed(value) }),
  };
}

/** What the button of an advantage or a compensation posts: a bare bonus roll, or a payment. */
export const TRAIT_CARD: CardKind<TraitCard, VitalsEvent> = {
  template: "masterbook/cards/check",
  schema: () => ({
    title: text(),
    img: text(),
    owner: record(namedSchema()),
    action: choice(ACTIONS),
    value: integer(),
    roll: optionalRecord(actorRollSchema()),
    paid: flag(),
  }),
  effects(card) {
    const event: VitalsEvent = { type: "lifePoints", change: -card.value };
    return card.paid ? [{ key: "cost", actor: card.owner.actor, event }] : lifePointEffects(slots(card));
  },

  commands: {
    ...lifePoints.commands,
    apply(request) {
      const { card } = request;
      if (card.roll || card.paid) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
      requireLifePoints(requireOwner(request, card.owner), card.value);
      return () => void (card.paid = true);
    },
    undo(request) {
      const { card } = request;
      if (!card.paid) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      requireOwner(request, card.owner);
      return () => void (card.paid = false);
    },
  },

  prompts: lifePoints.prompts,

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    const { title, img, roll } = card;
    const buttons = {
      lifePoints: roll && lifePointButtons(viewer, "roll", roll),
      apply: offer("apply"),
      undo: offer("undo"),
    };
    return seesAll ? { ...buttons, title, img, outcome: outcomeOf(card), dice: roll && diceView(roll) } : buttons;
  },
};
