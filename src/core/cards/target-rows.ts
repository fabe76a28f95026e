/** A card with targets has a row for each, which is applied and undone by itself. */
import { flag, type Schema, text } from "../foundry/fields";
import { grouped, t } from "../foundry/i18n";
import { notYours, Refusal } from "../foundry/refusal";
import type { CommandContext, Step } from "./card-kind";
import { type ActorRef, namedSchema } from "./named";
import { mayDamage, requireActor, requireGM } from "./rights";

export interface Row extends ActorRef {
  id: string;
  /** The token's UUID, or "". */
  token: string;
  applied: boolean;
}

export interface Targeting<Target extends Row = Row> {
  /** The UUID of the token that acted, or "". */
  token: string;
  targets: Target[];
}

export function rowSchema(): Schema<Row> {
  return { ...namedSchema(), id: text(), token: text(), applied: flag() };
}

/** The row that a command's `row` argument names. */
export function rowIn<Target extends Row>({ card, args }: CommandContext<Targeting<Target>>): Target {
  const row = card.targets.find(({ id }) => id === args.row);
  if (!row) throw new Refusal("MBEZ.Refusal.TargetGone");
  return row;
}

/** For applying a row and, with `requireRightToUndo`, for undoing it. A hazard has no roll, and so no attacker. */
export function requireRightToDamage(request: CommandContext<{ roll: ActorRef | null }>, row: Row): void {
  if (!mayDamage(request, request.card.roll?.actor ?? "", row.actor)) notYours();
  requireActor(row);
}

/** For a card's `proposed`. */
export function withRowsApplied<Card extends Targeting>(card: Card): Card {
  return { ...card, targets: card.targets.map((row) => ({ ...row, applied: true })) };
}

export function removeTarget(request: CommandContext<Targeting>): Step {
  requireGM(request);
  const { targets } = request.card;
  const row = rowIn(request);
  return () => void targets.splice(targets.indexOf(row), 1);
}

const told = new Set<string>();

/** Tells this user, once for each row, that it waits for their answer. */
export function tellDefenders(rows: readonly Row[]): void {
  for (const { id, name } of rows) {
    if (told.has(id)) continue;
    told.add(id);
    ui.notifications.info(foundry.utils.escapeHTML(t("MBEZ.Attack.Prompt", { name })));
  }
}

/** `band` is a key under `MBEZ.Band`, or "" in close combat. */
export function rangeLabel({ band, metres }: { band: string; metres: number | null }): string {
  if (!band) return "";
  const name = t(`MBEZ.Band.${band}`);
  if (metres === null) return name;
  return t("MBEZ.Attack.BandAt", { band: name, metres: grouped(metres) });
}
