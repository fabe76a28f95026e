/** Takes down a target's numbers for a card. */
import { choose } from "../../../core/apps/choose";
import type { Args } from "../../../core/cards/card-kind";
import { t } from "../../../core/foundry/i18n";
import { MAX_LIST } from "../../../core/limits";
import { Refusal } from "../../../core/refusal";
import { metresBetween, selectedTokens, targetedTokens, tokenAt } from "../../../core/table/tokens";
import { d6Actor, type D6Actor, requireD6 } from "../data/actor";
import { defenceSkill } from "../data/attacks";
import { partsOf, resistancePool, skillPool } from "../data/pools";
import { type Interaction, RESISTED_BY } from "../rules/chart";
import { RANGE_DIFFICULTIES, rangeBand } from "../rules/difficulty";
import { scaleBonuses } from "../rules/scale";
import type { Arms, AttackCard, AttackRow } from "./attack-state";
import type { InteractionCard, InteractionRow } from "./interaction-state";
import type { Row, RowCard } from "./rows";

type TokenDoc = TokenDocument.Implementation;

export function targetOf(token: TokenDoc): { row: Row; actor: D6Actor } {
  const { actor, name, uuid } = token;
  if (!actor) throw new Refusal("MBEZ.Refusal.NoActor", { name });
  const row = { id: foundry.utils.randomID(8), actor: actor.uuid, name, token: uuid, applied: false };
  return { row, actor: requireD6(actor) };
}

export function requireRoom(targets: number): void {
  if (targets > MAX_LIST) throw new Refusal("MBEZ.Refusal.TooManyTargets", { limit: MAX_LIST });
}

/** A range that cannot be measured counts as short, until the user says otherwise. */
export function attackRow(arms: Arms, from: TokenDoc | null, token: TokenDoc): AttackRow {
  const { row, actor } = targetOf(token);
  const metres = arms.ranged ? metresBetween(from, token) : null;
  const band = metres === null ? "" : rangeBand(metres, arms.limits);
  if (band === null)
    throw new Refusal("MBEZ.D6.Refusal.OutOfRange", { name: row.name, metres: metres ?? 0, limit: arms.limits.long });
  return {
    ...row,
    metres,
    band,
    difficulty: arms.ranged ? RANGE_DIFFICULTIES[band || "short"] : arms.difficulty,
    scale: actor.scale,
    defenceSkill: defenceSkill(actor, arms.ranged),
    defence: null,
    damage: structuredClone(arms.damage),
    resistance: resistancePool(actor, partsOf({ scale: scaleBonuses(arms.scale, actor.scale).resist })),
  };
}

export function interactionRow(interaction: Interaction, token: TokenDoc): InteractionRow {
  const { row, actor } = targetOf(token);
  return { ...row, resistance: skillPool(actor, RESISTED_BY[interaction]), defended: false, shock: null };
}

function notYetOn(card: RowCard, tokens: readonly TokenDoc[]): TokenDoc[] {
  const taken = new Set([card.token, ...card.targets.map(({ token }) => token)]);
  return [...new Set(tokens)].filter(({ uuid }) => !taken.has(uuid));
}

function newcomers(card: RowCard, uuids: string[]): TokenDoc[] {
  const tokens = notYetOn(
    card,
    uuids.flatMap((uuid) => tokenAt(uuid) ?? []),
  );
  if (!tokens.length) throw new Refusal("MBEZ.Refusal.NoNewTarget");
  requireRoom(card.targets.length + tokens.length);
  return tokens;
}

export function addAttackRows(card: AttackCard, uuids: string[]): void {
  card.targets.push(...newcomers(card, uuids).map((token) => attackRow(card.arms, tokenAt(card.token), token)));
}

export function addInteractionRows(card: InteractionCard, uuids: string[]): void {
  card.targets.push(...newcomers(card, uuids).map((token) => interactionRow(card.interaction, token)));
}

/** The tokens that the GM has targeted, or else selected, or else picks from the scene. */
export async function askTargets(card: RowCard): Promise<Args | null> {
  const scene = tokenAt(card.token)?.parent ?? game.scenes.viewed;
  const [targeted = [], selected = [], all = []] = [
    targetedTokens(),
    selectedTokens(),
    scene?.tokens.contents ?? [],
  ].map((tokens) => notYetOn(card, tokens).filter(({ actor }) => d6Actor(actor)));
  const marked = targeted.length ? targeted : selected;
  if (marked.length || !all.length) return { tokens: marked.map(({ uuid }) => uuid) };
  const token = await choose(
    t("MBEZ.Attack.AddTarget"),
    all.map(({ name, uuid }) => ({ label: name, value: uuid })),
  );
  return token ? { tokens: [token] } : null;
}
