import type { CardKind, CommandContext, Viewer } from "../../../../core/cards/card-kind";
import { numeral, t } from "../../../../core/foundry/i18n";
import { NotOffered } from "../../../../core/foundry/refusal";
import type { VitalsEvent } from "../../rules/combat/events";
import { lifePointEffects, lifePointRules, type Slots } from "../life-points";
import { withCheck } from "../with-check";
import { REQUEST_COMMANDS } from "./commands";
import { rowView, succeeds } from "./row-view";
import { hidesRequestDn } from "./secrets";
import { dnFor, isCalledOff, isVoid, type RequestCard, requestSchema } from "./state";

function slots({ rows }: RequestCard): Slots {
  return Object.fromEntries(rows.flatMap(({ id, roll }) => (roll ? [[id, roll]] : [])));
}

function hasDn(card: RequestCard): boolean {
  return card.rows.some((row) => dnFor(card, row) !== null);
}

function difficulty(card: RequestCard): string {
  if (card.opposed) return t("MBEZ.Request.TieRule", { name: card.rows[0]?.name ?? "" });
  if (!hasDn(card)) return t("MBEZ.Roll.NoDn");
  if (hidesRequestDn(card)) return t("MBEZ.Request.DnHidden");
  if (card.dn === null) return t("MBEZ.Request.OwnDns");
  return t(card.secret ? "MBEZ.Request.DnSecret" : "MBEZ.Request.DnOpen", { dn: numeral(card.dn) });
}

function tally(card: RequestCard): string {
  const rows = card.rows.filter((row) => !isVoid(row));
  if (!rows.length || isCalledOff(card)) return t("MBEZ.Request.Undecided");
  const waiting = rows.filter(({ roll }) => !roll).length;
  if (waiting) return t("MBEZ.Request.Waiting", { count: waiting, all: rows.length });
  const successes = rows.filter((row) => succeeds(card, row)).length;
  if (card.opposed) return t("MBEZ.Request.Wins", { name: rows[successes ? 0 : 1]?.name ?? "" });
  return !hasDn(card) || rows.length < 2 ? "" : t("MBEZ.Request.Successes", { count: successes, all: rows.length });
}

const announced = new Set<string>();

function tellPlayers({ card, user, offer }: Viewer<RequestCard>): void {
  for (const { id, name, label } of user.isGM ? [] : card.rows) {
    if (announced.has(id) || offer("roll", { slot: id })?.blocked !== "") continue;
    announced.add(id);
    ui.notifications.info(foundry.utils.escapeHTML(t("MBEZ.Request.Prompt", { name, label })));
  }
}

const lifePoints = lifePointRules(slots);

function requireOpen({ card }: CommandContext<RequestCard>): void {
  if (isCalledOff(card)) throw new NotOffered("MBEZ.Treatment.NothingToBuy");
}

/** The GM's call for rolls: several against one DN, or two against each other. */
export const REQUEST_CARD: CardKind<RequestCard, VitalsEvent> = {
  template: "masterbook/cards/request",
  schema: requestSchema,
  commands: {
    ...lifePoints.commands,
    ...REQUEST_COMMANDS,
    spend: withCheck(lifePoints, "spend", requireOpen),
    cancel: withCheck(lifePoints, "cancel", requireOpen),
  },
  prompts: {
    ...lifePoints.prompts,
    roll: async (request) => (await import("./prompts")).askMoments(request),
    adjust: async (request) => (await import("./prompts")).askDifficulty(request),
    adjustRow: async (request) => (await import("./prompts")).askRowModifiers(request),
  },
  effects: (card) => lifePointEffects(slots(card)),
  announce: tellPlayers,

  view(viewer) {
    const { card, seesAll, offer } = viewer;
    if (!seesAll) return null;
    return {
      title: card.title,
      reason: card.reason,
      difficulty: difficulty(card),
      tally: tally(card),
      rows: card.rows.map((row) => rowView(viewer, row)),
      adjust: offer("adjust"),
      rollRest: card.rows.length > 1 && offer("rollRest"),
    };
  },
};
