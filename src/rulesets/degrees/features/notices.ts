import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/cards/send";
import { requireAffordable } from "../cards/notice-card";
import { type NoticeCard, noticeRow } from "../cards/notice-state";
import type { DegreesActor } from "../data/character";
import type { Change } from "../rules/state";

/** Posts a change to one character, and has the writer make it. The GM's own characters are no news to the table. */
export async function announce(
  actor: DegreesActor,
  title: string,
  lines: string[],
  changes: Change[],
  rolls: Roll[] = [],
): Promise<void> {
  requireAffordable(actor.parent, changes);
  const message = await postCard<NoticeCard>({
    type: "degreesNotice",
    card: { title, rows: [noticeRow(actor, lines, changes)], applied: false, gmOnly: false, ending: null },
    summary: title,
    actor: actor.parent,
    rolls,
    visibility: actor.isNpc ? "gm" : "public",
  });
  await sendCommand(message, "apply");
}
