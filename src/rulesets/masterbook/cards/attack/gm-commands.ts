/** What the GM may change about an attack afterwards. The dice stay. */
import type { Args, Command } from "../../../../core/cards/card-kind";
import { asInteger, asList, asOneOf, asRecord, asText } from "../../../../core/commands/args";
import { requireGM } from "../../../../core/commands/rights";
import { t } from "../../../../core/foundry/i18n";
import { MAX_LIST } from "../../../../core/limits";
import { Refusal } from "../../../../core/refusal";
import { type Part, sumOf } from "../../../../core/rules/parts";
import { tokenAt } from "../../../../core/table/tokens";
import { isRanged } from "../../data/attacks";
import { COVERS } from "../../rules/defence";
import type { Reach } from "../../rules/range";
import { asAdjustment } from "../adjust-roll";
import { type AttackCard, REACHES, rowIn } from "./state";
import { nearestBand, rowsForTokens } from "./targets";

/** Keeps the named parts unless the GM has typed another total. */
function overridden(parts: Part[], value: number): Part[] {
  return value === sumOf(parts) ? parts : [{ label: t("MBEZ.Source.ByHand"), value }];
}

export function adjustAttack(card: AttackCard, args: Args): void {
  if (card.roll) {
    const adjustment = asAdjustment(args);
    card.secretDn ||= adjustment.dn !== card.roll.dn;
    Object.assign(card.roll, adjustment);
  }
  card.weapon.damage = overridden(card.weapon.damage, asInteger(args.damage));
  card.band = asOneOf(REACHES, args.band);
  for (const change of asList(args.targets, asRecord)) {
    const row = card.targets.find(({ id }) => id === change.id);
    if (!row) continue;
    row.defence = overridden(row.defence, asInteger(change.defence));
    row.band = asOneOf(REACHES, change.band);
    row.cover = asOneOf(COVERS, change.cover);
    row.surprise = asInteger(change.surprise);
  }
}

function addTargets(card: AttackCard, uuids: string[]): void {
  const tokens = uuids.flatMap((uuid) => tokenAt(uuid) ?? []);
  const fresh = [...new Set(tokens)].filter(({ uuid }) => !card.targets.some(({ token }) => token === uuid));
  if (!fresh.length) throw new Refusal("MBEZ.Refusal.NoNewTarget");
  if (card.targets.length + fresh.length > MAX_LIST)
    throw new Refusal("MBEZ.Refusal.TooManyTargets", { limit: MAX_LIST });
  const rows = rowsForTokens(card.weapon, tokenAt(card.token), fresh);
  if (card.weapon.area) card.band ||= nearestBand(rows);
  const picked: Reach = isRanged(card.weapon) ? card.band || "short" : "";
  for (const row of rows) card.targets.push({ ...row, band: card.weapon.area ? picked : row.band || picked });
}

export const GM_COMMANDS: Record<string, Command<AttackCard>> = {
  adjust(request) {
    requireGM(request);
    return () => adjustAttack(request.card, request.args);
  },

  addTargets(request) {
    requireGM(request);
    return () => addTargets(request.card, asList(request.args.tokens, asText));
  },

  removeTarget(request) {
    requireGM(request);
    const row = rowIn(request);
    return () => void request.card.targets.splice(request.card.targets.indexOf(row), 1);
  },
};
