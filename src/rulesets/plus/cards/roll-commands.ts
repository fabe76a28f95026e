import type { Command, Request } from "../../../core/cards/card-kind";
import { asFlag, asInteger, asList, asOneOf, asText, malformed } from "../../../core/commands/args";
import { canSee, notYours, owns, requireGM, requireOwner } from "../../../core/commands/rights";
import { NotOffered } from "../../../core/refusal";
import { actorsInPlay } from "../../../core/table/actors";
import { plusCharacter, requirePlus } from "../data/character";
import { subjectOf } from "../data/terms";
import { PlusRoll } from "../dice/plus-roll";
import { GRADES } from "../rules/check";
import { SIDES } from "../rules/contest";
import { type ActorRoll, throwDice } from "./actor-roll";
import { markEarned, type RollCard } from "./roll-state";

export function alreadyDone(): never {
  throw new NotOffered("MBEZ.Refusal.AlreadyDone");
}

/** The roll that a command names, if it is this user's. Even a button would tell a blind roller about their dice. */
export function ownRoll(request: Request<RollCard>): ActorRoll {
  const roll = request.card[asOneOf(SIDES, request.args.side)] ?? malformed();
  if (!canSee(request)) notYours();
  requireOwner(request, roll);
  return roll;
}

/** The characters with whom this user may answer. */
export function answerers(request: Request<RollCard>): Actor.Implementation[] {
  const { card, user } = request;
  if (card.opponent.actor) return [requireOwner(request, card.opponent)];
  if (!canSee(request)) return [];
  return actorsInPlay().filter(
    (actor) => actor.uuid !== card.roll.actor && plusCharacter(actor) && owns(user, actor.uuid),
  );
}

export const ROLL_COMMANDS: Record<string, Command<RollCard>> = {
  fate(request) {
    const roll = ownRoll(request);
    const again = request.card.offersFate && !roll.fate.length ? PlusRoll.forFate(roll.dice) : null;
    if (!again) alreadyDone();
    return async (showDice) => {
      roll.fate = await again.throw();
      showDice(again);
    };
  },

  undoFate(request) {
    requireGM(request);
    const roll = ownRoll(request);
    if (!roll.fate.length) alreadyDone();
    return () => {
      roll.fate = [];
    };
  },

  regrade(request) {
    const roll = ownRoll(request);
    return () => {
      roll.called = asOneOf(["", ...GRADES], request.args.grade);
    };
  },

  mark(request) {
    const roll = ownRoll(request);
    if (roll.mark === "given" || !markEarned(request.card, asOneOf(SIDES, request.args.side))) alreadyDone();
    return () => {
      roll.mark = "given";
    };
  },

  undoMark(request) {
    const roll = ownRoll(request);
    if (roll.mark !== "given") alreadyDone();
    return () => {
      roll.mark = "withdrawn";
    };
  },

  oppose(request) {
    const { card, args } = request;
    if (!card.opposed || card.answer) alreadyDone();
    const actors = answerers(request);
    if (!actors.length) notYours();
    return async (showDice) => {
      const character = requirePlus(actors.find(({ uuid }) => uuid === args.actor) ?? notYours());
      const { roll, thrown } = await throwDice(character, subjectOf(character, asText(args.key)), {
        bonusDice: asFlag(args.bonusDice),
        challenges: asList(args.challenges, asInteger),
        dice: asInteger(args.dice),
        modifier: asInteger(args.modifier),
      });
      showDice(thrown);
      card.answer = roll;
    };
  },

  /** Takes back the answer and the choice of opponent, so that someone else can answer. */
  reopen(request) {
    const { card } = request;
    requireGM(request);
    if (!card.answer && !card.opponent.actor) alreadyDone();
    return () => {
      card.answer = null;
      card.opponent = { actor: "", name: "" };
    };
  },

  adjust(request) {
    const { card, args } = request;
    requireGM(request);
    return () => {
      card.target = args.target === null ? null : asInteger(args.target);
      card.combat = asFlag(args.combat);
      card.roll.adjustment = asInteger(args.roll);
      if (card.answer) card.answer.adjustment = asInteger(args.answer);
    };
  },
};
