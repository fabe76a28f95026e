/** Posting to the chat log, and reading its recent past. */
import { redrawMessage } from "../foundry/types";
import { applyVisibility, chosenVisibility, type Visibility } from "../foundry/versions";
import { Refusal } from "../refusal";
import { fightOf, roundKey } from "../table/fight";
import { tokenOf } from "../table/tokens";
import { type CardModel, cardOf } from "./card-model";

export interface Posting<State> {
  type: string;
  card: State;
  /** Plain text that stands for the card in exports of the log. */
  summary: string;
  actor?: Actor.Implementation;
  rolls?: Roll[];
  visibility?: Visibility;
}

export async function postCard<State extends object>(posting: Posting<State>): Promise<ChatMessage.Implementation> {
  const { type, card, summary, actor, rolls = [], visibility = chosenVisibility() } = posting;
  const data = {
    type,
    system: { ...card, round: actor ? roundKey(fightOf(actor)) : "" },
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: tokenOf(actor) ?? undefined }) : { alias: game.user.name },
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
  };
  applyVisibility(data, visibility);
  const message = await ChatMessage.create(data as ChatMessage.CreateData);
  if (!message) throw new Refusal("MBEZ.Refusal.NotSaved");
  return message;
}

export function recentCards(messages: number): CardModel[] {
  return game.messages.contents.slice(-messages).flatMap((message) => cardOf(message) ?? []);
}

const REDRAWN = 20;

const drawnViews = new WeakMap<ChatMessage.Implementation, string>();

export function noteDrawn(message: ChatMessage.Implementation, view: object | null): void {
  drawnViews.set(message, JSON.stringify(view));
}

/**
 * Buttons depend on more than their card, such as who has a point left. Older cards refuse when clicked instead. A card
 * that would look the same is left alone, since redrawing it drops the focus and any click under way.
 */
export const redrawRecentCards = foundry.utils.debounce(() => {
  for (const card of recentCards(REDRAWN)) {
    const { parent: message, kind, viewer } = card;
    if (message.visible && drawnViews.get(message) !== JSON.stringify(kind.view(viewer))) redrawMessage(message);
  }
}, 50);

/** More messages than any one round holds. */
const ROUND_MESSAGES = 300;

/** The UUIDs of those who have used their action this round. The cards are the record, so a roll stays one write. */
export function actedIn(fight: Combat.Implementation | null): Set<string> {
  const round = roundKey(fight);
  const cards = round ? recentCards(ROUND_MESSAGES).filter((card) => card.round === round) : [];
  return new Set(cards.flatMap((card) => card.kind.actions?.(card.state) ?? []));
}

export function hasActed(actor: Actor.Implementation): boolean {
  return actedIn(fightOf(actor)).has(actor.uuid);
}
