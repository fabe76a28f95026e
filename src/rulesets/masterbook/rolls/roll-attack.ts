import { postCard } from "../../../core/cards/log";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { chosenVisibility } from "../../../core/foundry/versions";
import { BLAST_METRES } from "../../../core/rules/reach";
import { nameOf } from "../../../core/world/actors";
import { isInReach, strayTargets } from "../../../core/world/reach";
import { targetedTokens, tokenOf } from "../../../core/world/tokens";
import { throwDice } from "../cards/actor-roll";
import type { AttackCard } from "../cards/attack/state";
import { nearestBand, rowsForTokens, withPresentDefence } from "../cards/attack/targets";
import type { OfferedModifier } from "../cards/modifier-fields";
import { preRoll } from "../cards/pre-roll";
import type { MasterBookActor } from "../data/actor";
import { type Attack, attacksOf, isRanged } from "../data/attacks";
import { knockdownFrom } from "../data/settings";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../data/terms";
import { askAttack, type AttackSetup, requireInRange } from "./attack-dialog";
import { offersFor, tickedAtFirst } from "./offers";
import { asSetBy, type RollOptions } from "./roll-dialog";
import { actionWarnings, notifyOf } from "./warnings";

type TokenDoc = TokenDocument.Implementation;

export interface AttackOptions extends RollOptions {
  /** For a weapon that does both. Left out, it strikes a target within reach and is thrown at one beyond. */
  use?: Attack["use"];
  /** In place of the user's own targets. */
  targets?: TokenDoc[];
}

/** Attacks with a weapon, by its item's id, or with `UNARMED`. Gives the card, or null if the user closed the dialog. */
export async function rollAttack(
  actor: MasterBookActor,
  source: string,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const { targets = targetedTokens(), visibility = chosenVisibility(), dn = null } = options;
  const token = tokenOf(actor.parent);
  const use = options.use ?? (targets.some((each) => !isInReach(token, each)) ? "ranged" : "melee");
  const { skill, weapon } = attackWith(actor, source, use);
  const subject = subjectOf(skill);
  requireTrained(actor, subject, game.user);
  requireAwake(actor, game.user);

  const rows = rowsForTokens(weapon, token, targets);
  const warnings = [...actionWarnings(actor), ...(weapon.area ? blastWarnings(token, targets) : [])];
  const band = weapon.area ? nearestBand(rows) : "";
  const aimed = weapon.area ? rows.map((row) => ({ ...row, band })) : rows;
  const proposed = asSetBy(game.user, { ...termsFor(actor, subject), dn });
  const terms = preRoll(actor, subject, proposed, actor.parent.items.get(source));
  if (!terms) return null;
  const offered = offersFor(actor, subject, terms.modifiers, options.modifiers);
  const setup = await confirmed(
    actor,
    { terms: { ...terms, modifiers: tickedAtFirst(offered) }, visibility, weapon, band, targets: aimed },
    offered,
    { ...options, warnings },
  );
  if (!setup) return null;

  const { roll, dice } = await throwDice(actor, setup.terms, setup.visibility !== "blind");
  return postCard<AttackCard>({
    type: "attack",
    card: {
      roll,
      token: token?.uuid ?? "",
      weapon,
      band: setup.band,
      targets: setup.targets.map(withPresentDefence),
      knockdownFrom: knockdownFrom.get(),
      time: game.time.worldTime,
    },
    summary: t("MBEZ.Attack.Summary", { weapon: weapon.name }),
    actor: actor.parent,
    rolls: [dice],
    visibility: setup.visibility,
  });
}

function attackWith(actor: MasterBookActor, source: string, use: Attack["use"]): Attack {
  const attacks = attacksOf(actor).filter((attack) => attack.source === source);
  const attack = attacks.find((each) => each.use === use) ?? attacks[0];
  if (!attack) throw new Refusal("MBEZ.Refusal.NoSuchWeapon", { name: nameOf(actor.parent) });
  return attack;
}

/** A target far from the rest is likely left over from the last attack. Only the GM may keep it. */
function blastWarnings(from: TokenDoc | null, targets: readonly TokenDoc[]): string[] {
  const names = strayTargets(from, targets).map(({ name }) => name);
  if (!names.length) return [];
  const refusal = new Refusal("MBEZ.Reach.Stray", { names: names.join(", "), metres: BLAST_METRES });
  if (!game.user.isGM) throw refusal;
  return [refusal.message];
}

/** The dialog opens even on a shift-click when a band could not be measured, since only the user knows it. */
async function confirmed(
  actor: MasterBookActor,
  setup: AttackSetup,
  offered: readonly OfferedModifier[],
  { skipDialog, warnings }: RollOptions & { warnings: string[] },
): Promise<AttackSetup | null> {
  const unmeasured = isRanged(setup.weapon) && setup.targets.some(({ band }) => band === "");
  if (!skipDialog || unmeasured) return askAttack(actor, setup, offered, warnings);
  requireInRange(setup);
  notifyOf(warnings);
  return setup;
}
