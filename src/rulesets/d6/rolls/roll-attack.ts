import { rangeLabel } from "../../../core/cards/target-rows";
import { requireRoom } from "../../../core/cards/target-tokens";
import { grouped, t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { nameOf } from "../../../core/world/actors";
import { isInReach } from "../../../core/world/reach";
import { metresBetween, targetedTokens, tokenOf } from "../../../core/world/tokens";
import { ATTACK_CARD } from "../cards/attack-card";
import { damageCode, rollAgainst } from "../cards/attack-state";
import type { Arms, AttackCard, AttackRow } from "../cards/schemas";
import { attackRow } from "../cards/targets";
import type { D6Actor } from "../data/actor";
import { attacksOf, damagePool } from "../data/attacks";
import { skillPool } from "../data/pools";
import { formatDieCode } from "../rules/die-code";
import { BANDS, RANGE_DIFFICULTIES } from "../rules/difficulty";
import { chanceOf, chanceToWound } from "../rules/odds";
import { pipsOf } from "../rules/pool";
import { burstParts, readBurst, tooNarrow, usualBurst } from "./burst";
import { carryOut } from "./carry-out";
import { tooEasy } from "./objections";
import type { OddsRow, Plan, RollOptions } from "./plan";

export interface AttackOptions extends RollOptions {
  /** For a full-auto weapon. */
  burst?: boolean;
}

function rowOdds(card: AttackCard, row: AttackRow): OddsRow[] {
  const { name, difficulty, resistance } = row;
  const pool = rollAgainst(card, row);
  const damage = (resultPoints: number): AttackRow["damage"] => ({
    ...row.damage,
    code: damageCode(card, row, resultPoints),
  });
  return [
    { label: t("MBEZ.Odds.Hit", { name }), chance: (points) => chanceOf(pool, difficulty, points) },
    {
      label: t("MBEZ.Odds.Wound", { name }),
      chance: (points) => chanceToWound({ pool, difficulty, damage, resistance }, points),
    },
  ];
}

function rowField(row: AttackRow, index: number, ranged: boolean): object {
  return {
    name: `target.${index}`,
    legend: row.name,
    detail: rangeLabel(row),
    hint: ranged && row.metres === null && t("MBEZ.Attack.Unmeasured"),
    value: row.difficulty,
    compact: true,
    named: ranged && BANDS.map((band) => ({ label: t(`MBEZ.Band.${band}`), value: RANGE_DIFFICULTIES[band] })),
  };
}

function outOfRange({ name, band, metres }: AttackRow, limit: number): Refusal[] {
  return band || metres === null ? [] : [new Refusal("MBEZ.D6.Refusal.OutOfRange", { name, metres, limit })];
}

function outOfReach(from: TokenDocument.Implementation | null, target: TokenDocument.Implementation): Refusal[] {
  if (isInReach(from, target)) return [];
  const metres = grouped(metresBetween(from, target) ?? 0);
  return [new Refusal("MBEZ.Reach.TooFar", { name: target.name, metres })];
}

/** Attacks with a weapon, by its item's id, or with `UNARMED`. Gives the card, or null if the user closed the dialog. */
export async function rollAttack(
  actor: D6Actor,
  id: string,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const attack = attacksOf(actor).find((each) => each.id === id);
  if (!attack) throw new Refusal("MBEZ.Refusal.NoSuchWeapon", { name: nameOf(actor.parent) });
  if (options.burst && attack.rate !== "auto") throw new Refusal("MBEZ.D6.Refusal.NoBurst", { weapon: attack.name });
  const { targets = targetedTokens() } = options;
  requireRoom(targets.length);

  const token = tokenOf(actor.parent);
  const { limits, difficulty, skill } = attack;
  const scale = attack.scale || actor.scale;
  const bare: Arms = {
    ranged: attack.rate !== "",
    limits,
    difficulty,
    scale,
    damage: damagePool(actor, attack),
    shots: 0,
    arc: 0,
  };
  const rows = targets.map((target) => attackRow(bare, token, target));
  const usual = options.burst ? usualBurst(attack, targets) : null;

  const build: Plan<AttackCard>["build"] = (terms, values) => {
    const burst = usual && readBurst(usual, values);
    // Ruling 7: beside a burst, the round's other actions are reactions, and they lower its modifier instead.
    const added = burst ? burstParts(attack, burst, terms.actions - 1) : { hit: [], damage: [] };
    const damage = damagePool(actor, attack, { ...terms, modifiers: added.damage });
    return {
      roll: skillPool(actor, skill, {
        ...terms,
        actions: burst ? 1 : terms.actions,
        modifiers: [...added.hit, ...terms.modifiers],
      }),
      token: token?.uuid ?? "",
      arms: { ...bare, damage, shots: burst?.shots ?? 0, arc: burst?.arc ?? 0 },
      targets: rows.map((row, index) => ({
        ...row,
        difficulty: values.integer(`target.${index}`, options.difficulty ?? row.difficulty),
        damage: structuredClone(damage),
      })),
    };
  };

  const plan: Plan<AttackCard> = {
    type: "d6Attack",
    cardKind: ATTACK_CARD,
    key: skill,
    attack,
    title: attack.name,
    img: attack.img,
    kind: usual ? "burst" : "action",
    used: usual ? 1 : Math.max(rows.length, 1),
    fields: {
      untargeted: !rows.length,
      burst: usual && { ...usual, hasTripod: attack.tripod !== "" },
      difficulties: rows.map((row, index) =>
        rowField({ ...row, difficulty: options.difficulty ?? row.difficulty }, index, bare.ranged),
      ),
    },
    mustAsk: bare.ranged && rows.some(({ metres }) => metres === null),
    objections: (card) => [
      ...rows.flatMap((row) => outOfRange(row, limits.long)),
      ...(bare.ranged ? [] : targets.flatMap((target) => outOfReach(token, target))),
      ...(usual ? tooNarrow(card.arms.arc, targets) : []),
      // Where the range could not be measured, the player says what it is.
      ...rows.flatMap(({ name, metres, difficulty: set }, index) =>
        bare.ranged && metres === null
          ? []
          : tooEasy(name, card.targets[index]?.difficulty ?? set, options.difficulty ?? set),
      ),
    ],
    build,
    note: ({ arms }) => t("MBEZ.D6.Attack.DamageBefore", { damage: formatDieCode(pipsOf(arms.damage)) }),
    odds: (card) => card.targets.flatMap((row) => rowOdds(card, row)),
  };
  return carryOut(actor, plan, options);
}
