/** What the end of a scene, an act, a part or the play does to everyone, and which ending was the last. */
import { cardOf } from "../../../core/cards/card-model";
import { t } from "../../../core/foundry/i18n";
import { cast, degreesActor, type DegreesActor } from "../data/character";
import { poolName } from "../data/labels";
import { ACTOR_TYPE, rulesInForce } from "../data/settings";
import { endsWith, type Span } from "../rules/pools";
import { LOANS, owedFor } from "../rules/state";
import { isNoticeCard, noticeRow, type NoticeRow } from "./notice-state";

/** Time passes on every map, and here no clock lets a token catch up later. */
function everyone(): DegreesActor[] {
  const unlinked = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && token.baseActor?.type === ACTOR_TYPE);
  return [...new Set([...cast(), ...unlinked.flatMap(({ actor }) => degreesActor(actor) ?? [])])];
}

function endingFor(actor: DegreesActor, span: Span): NoticeRow {
  const options = rulesInForce();
  const { stored } = actor;
  const advance = options.templateMethod && !actor.isNpc && endsWith(options.advanceEvery, span);
  const boosts = [...LOANS.map((key) => ({ key, count: owedFor(stored, key) })), { key: "will", count: stored.will }];
  const lines = [
    ...stored.pools
      .filter(({ lasts }) => endsWith(lasts, span))
      .map((pool) => t("MBEZ.Degrees.Time.Ends", { pool: poolName(pool) })),
    ...boosts.filter(({ count }) => count > 0).map(({ key, count }) => t(`MBEZ.Degrees.Time.${key}`, { count })),
    ...(stored.deposits.length ? [t("MBEZ.Degrees.Time.Pot")] : []),
    ...(advance ? [t("MBEZ.Degrees.Time.Advance")] : []),
  ];
  return noticeRow(actor, lines, lines.length ? [{ type: "end", id: foundry.utils.randomID(), span, advance }] : []);
}

/** A row for everyone who has news as they are now. `rolls` are their backgrounds, which are rolled only once. */
export function endingRows(span: Span, rolls: readonly Pick<NoticeRow, "actor" | "rolled">[] = []): NoticeRow[] {
  return everyone()
    .map((actor) => endingFor(actor, span))
    .map((row) => ({ ...row, rolled: rolls.find(({ actor }) => actor === row.actor)?.rolled ?? [] }))
    .filter(({ lines, rolled }) => lines.length + rolled.length > 0);
}

function isEnding(message: ChatMessage.Implementation): boolean {
  const card = cardOf(message);
  return isNoticeCard(card) && card.gmOnly && card.applied && message.author?.isGM === true;
}

/** The id of the latest ending that stands, or "". */
export function lastEnding(): string {
  return game.messages.contents.findLast(isEnding)?.id ?? "";
}

export function hasSceneEndedSince(message: ChatMessage.Implementation): boolean {
  const latest = game.messages.contents.findLast((each) => each === message || isEnding(each));
  return latest !== undefined && latest !== message;
}
