import type { CardKind, Request } from "../../../core/cards/card-kind";
import { asFlag } from "../../../core/commands/args";
import { canSee, type Named, notYours, requireGM, requireOwner } from "../../../core/commands/rights";
import { choice, flag, integer, optionalRecord, parts, text } from "../../../core/data/fields";
import { Refusal } from "../../../core/refusal";
import type { Part } from "../../../core/rules/parts";
import { type PlusCharacter, requirePlus, requireSkill } from "../data/character";
import { type Attempt, improves, WAYS } from "../rules/improvement";
import { DAY, type ProgressEvent, tallyOf } from "../rules/progress";
import { diceField } from "./actor-roll";
import { improvementView } from "./improvement-view";
import { alreadyDone } from "./roll-commands";

interface Lesson {
  periods: number;
  /** How long a course lasts, if this lesson begins one. */
  days: number;
  /** How student and teacher took to each other, for the GM to play out. */
  reactions: Part[];
}

/** Holds a lesson or an attempt, never both. */
export interface ImprovementCard extends Named {
  skill: string;
  label: string;
  lesson: Lesson | null;
  attempt: Attempt | null;
  /** How long study goes on after a failed attempt. */
  days: number;
  /** The skill's dice, written out, before the attempt and if it succeeds. */
  before: string;
  after: string;
  applied: boolean;
}

function student(request: Request<ImprovementCard>): PlusCharacter {
  if (!canSee(request)) notYours();
  return requirePlus(requireOwner(request, request.card));
}

function eventOf({ skill, lesson, attempt, days }: ImprovementCard): ProgressEvent | null {
  if (lesson) return { type: "lesson", skill, periods: lesson.periods, seconds: lesson.days * DAY };
  return (
    attempt && {
      type: "attempt",
      skill,
      way: attempt.way,
      improved: improves(attempt),
      toxic: attempt.toxic,
      seconds: days * DAY,
    }
  );
}

export const IMPROVEMENT_CARD: CardKind<ImprovementCard, ProgressEvent> = {
  template: "plus/cards/improvement",
  view: improvementView,
  schema: () => ({
    actor: text(),
    name: text(),
    skill: text(),
    label: text(),
    lesson: optionalRecord({ periods: integer(1), days: integer(), reactions: parts() }),
    attempt: optionalRecord({
      way: choice(WAYS),
      marks: integer(),
      dice: diceField(),
      fate: diceField(),
      toxic: flag(),
    }),
    days: integer(),
    before: text(),
    after: text(),
    applied: flag(),
  }),

  effects(card) {
    const event = eventOf(card);
    return card.applied && event ? [{ key: "improvement", actor: card.actor, event }] : [];
  },

  commands: {
    apply(request) {
      const { card } = request;
      const { attempt, skill } = card;
      if (card.applied) alreadyDone();
      const character = student(request);
      requireSkill(character, skill);
      // Two cards rolled against the same marks must not both count.
      if (attempt && character.tally(tallyOf(attempt.way), skill) < attempt.marks) {
        throw new Refusal("MBEZ.Plus.Refusal.MarksSpent");
      }
      return () => {
        card.applied = true;
      };
    },

    /** Undoing an attempt gives back its marks for a second try, so that is the GM's to allow. */
    undo(request) {
      const { card } = request;
      if (!card.applied) alreadyDone();
      if (card.attempt) requireGM(request);
      student(request);
      return () => {
        card.applied = false;
      };
    },

    toxic(request) {
      const { attempt } = request.card;
      const toxic = asFlag(request.args.toxic);
      if (!attempt || attempt.toxic === toxic) alreadyDone();
      student(request);
      return () => {
        attempt.toxic = toxic;
      };
    },
  },
};
