/** What cards with targets share: a row each, applied and undone by itself. */
import type { Args, Command, Request, Viewer } from "../../../core/cards/card-kind";
import { asList, asText } from "../../../core/commands/args";
import { mayDamage, notYours, owns, requireActor, requireGM } from "../../../core/commands/rights";
import { flag, type Schema, text } from "../../../core/data/fields";
import { t } from "../../../core/foundry/i18n";
import { NotOffered, Refusal } from "../../../core/refusal";
import type { D6Card } from "./deed";
import type { Slot } from "./points";
import { slotView } from "./roll-view";

export interface Row {
  id: string;
  actor: string;
  name: string;
  token: string;
  applied: boolean;
}

export interface RowCard<Target extends Row = Row> extends D6Card {
  /** The token that acted. */
  token: string;
  targets: Target[];
}

export function rowSchema(): Schema<Row> {
  return { id: text(), actor: text(), name: text(), token: text(), applied: flag() };
}

export function rowIn<Target extends Row>({ card, args }: Request<{ targets: Target[] }>): Target {
  const row = card.targets.find(({ id }) => id === args.row);
  if (!row) throw new Refusal("MBEZ.Refusal.TargetGone");
  return row;
}

/** `counts` says whether a row has anything to apply. */
export function applyCommands<Target extends Row, Card extends RowCard<Target>>(
  counts: (card: Card, row: Target) => boolean,
): Record<"apply" | "undo", Command<Card>> {
  const ownRow = (request: Request<Card>): Target => {
    const row = rowIn(request);
    if (!mayDamage(request, request.card.roll.actor, row.actor)) notYours();
    return row;
  };
  return {
    apply(request) {
      const row = ownRow(request);
      if (row.applied) throw new NotOffered("MBEZ.Refusal.AlreadyApplied");
      if (!counts(request.card, row)) throw new NotOffered("MBEZ.D6.Refusal.NoEffect");
      requireActor(row);
      return () => void (row.applied = true);
    },
    undo(request) {
      const row = ownRow(request);
      if (!row.applied) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
      requireActor(row);
      return () => void (row.applied = false);
    },
  };
}

/** The GM's changes to who is on a card. */
export function targetCommands<Card extends RowCard>(
  add: (card: Card, tokens: string[]) => Promise<void>,
): Record<string, Command<Card>> {
  return {
    addTargets(request) {
      requireGM(request);
      return () => add(request.card, asList(request.args.tokens, asText));
    },
    removeTarget(request) {
      requireGM(request);
      const row = rowIn(request);
      return () => void request.card.targets.splice(request.card.targets.indexOf(row), 1);
    },
  };
}

export const TARGET_PROMPTS = {
  addTargets: async ({ card }: Request<RowCard>): Promise<Args | null> => (await import("./targets")).askTargets(card),
};

const told = new Set<string>();

/** Tells a player, once, that a card is aimed at their character. */
export function tellTargets({ card, user }: Viewer<RowCard>): void {
  for (const { id, actor, name, applied } of card.targets) {
    if (user.isGM || applied || told.has(id) || !owns(user, actor)) continue;
    told.add(id);
    ui.notifications.info(foundry.utils.escapeHTML(t("MBEZ.Attack.Prompt", { name })));
  }
}

/** For the `d6/cards/target` partial. On a secret card a row holds the viewer's own buttons, or is left out. */
export function rowView(viewer: Viewer<RowCard>, row: Row, slots: Slot[], numbers: object): object[] {
  const offer = (command: string): object | null => viewer.offer(command, { row: row.id });
  const buttons = { defend: offer("defend"), shock: offer("shock"), apply: offer("apply"), undo: offer("undo") };
  const rolls = slots.flatMap((slot) => slotView(viewer, slot) ?? []);
  const hasButtons = Object.values(buttons).some(Boolean);
  const shared = { name: row.name, rolls, hasButtons, ...buttons };
  if (!viewer.seesAll) return owns(viewer.user, row.actor) && (hasButtons || rolls.length) ? [shared] : [];
  return [
    { ...shared, applied: row.applied, remove: offer("removeTarget"), undoDefence: offer("undoDefence"), ...numbers },
  ];
}
