/** What a notice's card stores. */
import type { CardModel } from "../../../core/cards/card-model";
import { type ActorRef, named, namedSchema } from "../../../core/cards/named";
import { choice, flag, json, list, optionalRecord, record, type Schema, text } from "../../../core/foundry/fields";
import type { DegreesActor } from "../data/character";
import { type Span, SPANS } from "../rules/pools";
import type { Change } from "../rules/state";

export interface NoticeRow extends ActorRef {
  /** The GM's own characters are left off the players' view of the card. */
  npc: boolean;
  lines: string[];
  /** What their backgrounds bring to a new act. */
  rolled: string[];
  changes: Change[];
}

export interface NoticeCard {
  title: string;
  rows: NoticeRow[];
  applied: boolean;
  /** Whether it is the GM's to apply and to undo, as the end of a scene is. */
  gmOnly: boolean;
  /** What it ends, and the id of the last ending that its GM knew of. */
  ending: { span: Span; follows: string } | null;
}

export function noticeSchema(): Schema<NoticeCard> {
  const row = {
    ...namedSchema(),
    npc: flag(),
    lines: list(text()),
    rolled: list(text()),
    changes: list(json<Change>()),
  };
  return {
    title: text(),
    rows: list(record<NoticeRow>(row)),
    applied: flag(),
    gmOnly: flag(),
    ending: optionalRecord({ span: choice(SPANS), follows: text() }),
  };
}

export function isNoticeCard(card: CardModel | null): card is CardModel & NoticeCard {
  return card?.parent.type === "degreesNotice";
}

export function noticeRow({ parent, isNpc }: DegreesActor, lines: string[], changes: Change[]): NoticeRow {
  return { ...named(parent), npc: isNpc, lines, rolled: [], changes };
}
