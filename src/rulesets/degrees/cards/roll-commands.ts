import type { Command, Request } from "../../../core/cards/card-kind";
import { asFlag, asInteger, asList, asOneOf, asRecord, asText, malformed } from "../../../core/commands/args";
import {
  canSee,
  mayDamage,
  type Named,
  notYours,
  owns,
  requireActor,
  requireGM,
  requireOwner,
} from "../../../core/commands/rights";
import { NotOffered, Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import { cast, type DegreesActor, requireDegrees } from "../data/character";
import { rulesInForce } from "../data/settings";
import { attachmentGain, poolFromDegree } from "../rules/adjudication";
import { usesSpecialties } from "../rules/options";
import { conditionKinds } from "../rules/pools";
import { earnsRank } from "../rules/throw";
import { consequenceOf, type Slot, SLOTS, UNDONE } from "./consequences";
import { requireAffordable } from "./notice-card";
import { attritionIn, contestantsOf, countedDice, isUnpaid, outcomeOf, type RollCard, winnerOf } from "./roll-state";

type Asked = Request<RollCard>;

function unavailable(): never {
  throw new NotOffered("MBEZ.Refusal.AlreadyDone");
}

/** The card's outcome, for a user who may see it. */
function requireOutcome(request: Asked): number {
  if (!request.user.isGM && !canSee(request)) notYours();
  return outcomeOf(request.card) ?? unavailable();
}

/** What is done to others is the winner's doing; the rest is the roller's. */
function doerOf(card: RollCard, slot: Slot): Named {
  return slot === "pool" || slot === "attachment" ? winnerOf(card) : card;
}

/** For what may be done once. */
function requireOpen(request: Asked, slot: Slot, isDue: (result: number) => unknown): void {
  if (!isDue(requireOutcome(request)) || request.card[slot]) unavailable();
  requireOwner(request, doerOf(request.card, slot));
}

function requireTarget(request: Asked): Named {
  const uuid = asText(request.args.actor);
  const { parent } = requireDegrees(requireActor({ actor: uuid, name: asText(request.args.name) }));
  if (!mayDamage(request, winnerOf(request.card).actor, uuid))
    throw new Refusal("MBEZ.Degrees.Refusal.GMDecides", { name: nameOf(parent) });
  return { actor: uuid, name: nameOf(parent) };
}

/** The user's characters who may yet enter this contest. A second roll would only ever better the first. */
export function newcomers({ card, user }: Asked): DegreesActor[] {
  const entered = new Set(contestantsOf(card).map(({ actor }) => actor));
  return cast().filter(({ parent: { uuid } }) => !entered.has(uuid) && owns(user, uuid));
}

export const ROLL_COMMANDS: Record<string, Command<RollCard>> = {
  pay(request) {
    const { card } = request;
    if (!isUnpaid(card)) unavailable();
    requireAffordable(requireOwner(request, card), card.cost);
    return () => void (card.paid = true);
  },

  refund(request) {
    requireGM(request);
    if (!request.card.paid) unavailable();
    return () => void (request.card.paid = false);
  },

  raise(request) {
    const { card, args } = request;
    requireOpen(request, "raised", () => card.raisable.length && earnsRank(countedDice(card)));
    return () => void (card.raised = card.raisable.find(({ key }) => key === args.key)?.key ?? malformed());
  },

  wear(request) {
    requireOpen(request, "worn", () => rulesInForce().attrition && attritionIn(request.card).length);
    return () => void (request.card.worn = true);
  },

  note(request) {
    const { card } = request;
    requireOpen(request, "noted", () => card.purpose === "needs" || card.purpose === "addiction");
    return () => void (card.noted = true);
  },

  convert(request) {
    const { card, args } = request;
    const options = rulesInForce();
    requireOpen(request, "pool", (result) => options.conversion && !card.noted && poolFromDegree(result).dice);
    return () => {
      const kind = asOneOf(conditionKinds(options), args.kind);
      card.pool = { ...requireTarget(request), kind, where: asText(args.where), specialty: usesSpecialties(options) };
    };
  },

  attach(request) {
    const { card, args } = request;
    const isSocial = rulesInForce().attachments && card.purpose === "action";
    requireOpen(request, "attachment", (result) => isSocial && attachmentGain(result));
    return () => void (card.attachment = { ...requireTarget(request), feeling: asText(args.feeling) });
  },

  /** Attrition, and what was done to someone else's character, are the GM's to take back. */
  undo(request) {
    const { card, args, user } = request;
    const slot = asOneOf(SLOTS, args.slot);
    requireOutcome(request);
    const { actor } = consequenceOf(card, slot) ?? unavailable();
    if (slot === "worn") requireGM(request);
    const doer = doerOf(card, slot).actor;
    if (!owns(user, doer) || !mayDamage(request, doer, actor)) notYours();
    return () => void Object.assign(card, { [slot]: UNDONE[slot] });
  },

  /** Changes nothing here: the answer is a roll of its own, which this command's prompt makes. */
  contest(request) {
    const { card, args } = request;
    requireOutcome(request);
    const isOpen =
      rulesInForce().contests && card.purpose === "action" && (!asFlag(args.ally) || card.rivals.length > 0);
    return isOpen && newcomers(request).length ? () => undefined : unavailable();
  },

  adjust(request) {
    const { card, args } = request;
    requireGM(request);
    return () => {
      const dice = asList(args.dice, asRecord);
      const results = asList(args.contestants, asInteger);
      card.named = args.named === null ? null : asInteger(args.named);
      card.dice.forEach((group, index) => {
        group.counts = asFlag(dice[index]?.counts);
        group.modifier = Math.max(0, asInteger(dice[index]?.modifier));
      });
      [...card.allies, ...card.rivals].forEach((each, index) => (each.result = results[index] ?? malformed()));
    };
  },
};
