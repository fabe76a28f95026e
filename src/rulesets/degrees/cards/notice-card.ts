import type { CardKind, Request } from "../../../core/cards/card-kind";
import { type Named, notYours, owns, requireGM } from "../../../core/commands/rights";
import { actorAt } from "../../../core/data/actor-model";
import { flag, json, list, record, text } from "../../../core/data/fields";
import { NotOffered, Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import { requireDegrees } from "../data/character";
import type { Change } from "../rules/state";

export interface NoticeRow extends Named {
  /** The GM's own characters are left off the players' view of the card. */
  npc: boolean;
  lines: string[];
  changes: Change[];
}

export interface NoticeCard {
  title: string;
  rows: NoticeRow[];
  applied: boolean;
  /** Whether it is the GM's to apply and to undo, as the end of a scene is. */
  gmOnly: boolean;
}

/** Refuses changes that spend story dice or advances that the character does not have. */
export function requireAffordable(actor: Actor.Implementation, changes: readonly Change[]): void {
  const { state } = requireDegrees(actor);
  for (const change of changes) {
    if (change.type !== "count" || state[change.key] + change.by >= 0) continue;
    const key = change.key === "story" ? "MBEZ.Degrees.Refusal.NoStory" : "MBEZ.Degrees.Refusal.NoAdvance";
    throw new Refusal(key, { name: nameOf(actor), count: state[change.key] });
  }
}

/** Whoever posted a card wrote its changes, so it changes only what they own. */
function requireRights(request: Request<NoticeCard>): void {
  const { card, user, message } = request;
  if (card.gmOnly) requireGM(request);
  const users = [user, message.author ?? user];
  if (!card.rows.every(({ actor }) => users.every((each) => owns(each, actor)))) notYours();
}

/** Something done to characters with no action: the end of a scene, a template, a bought event. */
export const NOTICE_CARD: CardKind<NoticeCard, Change[]> = {
  template: "degrees/cards/notice",
  schema: () => ({
    title: text(),
    rows: list(
      record<NoticeRow>({ actor: text(), name: text(), npc: flag(), lines: list(text()), changes: list(json()) }),
    ),
    applied: flag(),
    gmOnly: flag(),
  }),
  effects: ({ applied, rows }) =>
    rows.flatMap(({ actor, changes }) => (applied && changes.length ? [{ key: "notice", actor, event: changes }] : [])),

  commands: {
    apply(request) {
      const { card } = request;
      if (card.applied) throw new NotOffered("MBEZ.Refusal.AlreadyApplied");
      requireRights(request);
      for (const row of card.rows) {
        const actor = actorAt(row.actor);
        if (actor) requireAffordable(actor, row.changes);
      }
      return () => void (card.applied = true);
    },
    undo(request) {
      if (!request.card.applied) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      requireRights(request);
      return () => void (request.card.applied = false);
    },
  },

  view({ card, user, seesAll, offer }) {
    if (!seesAll) return null;
    const rows = card.rows.filter(({ npc, actor }) => !npc || owns(user, actor));
    return { title: card.title, rows, applied: card.applied, apply: offer("apply"), undo: offer("undo") };
  },
};
