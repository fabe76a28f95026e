/** Damage with no attacker: a fall, a fire. */
import { postCard } from "../../../core/cards/log";
import { requireRoom } from "../../../core/cards/target-tokens";
import { ask } from "../../../core/forms/form-dialog";
import { group, mapped } from "../../../core/forms/groups";
import { numberInput, textInput, tick } from "../../../core/forms/inputs";
import { t } from "../../../core/foundry/i18n";
import { icon } from "../../../core/foundry/names";
import { chosenVisibility } from "../../../core/foundry/versions";
import { tokenOf } from "../../../core/world/tokens";
import { type AttackCard, outcomeOf } from "../cards/attack/state";
import { rowForActor } from "../cards/attack/targets";
import { describeDamage } from "../cards/describe";
import { knockdownFrom } from "../data/settings";

export interface Hazard {
  value: number;
  name?: string;
  damageType?: string;
  ignoresArmor?: boolean;
}

/** A value that hurts an average person. */
const SUGGESTED_VALUE = 15;

function hazardCard(
  { value, name, damageType = "", ignoresArmor }: Hazard,
  actors: readonly Actor.Implementation[],
): AttackCard {
  requireRoom(actors.length);
  const label = name || t("MBEZ.Hazard.Unnamed");
  const weapon = {
    name: label,
    img: icon("hazard-sign"),
    damage: [{ label, value }],
    damageType,
    limits: [],
    area: false,
  };
  const targets = actors.map((actor) => {
    const row = { ...rowForActor(weapon, actor), token: tokenOf(actor)?.uuid ?? "" };
    // Toughness comes first, and always counts.
    const protection = ignoresArmor ? row.protection.slice(0, 1) : row.protection;
    // With no total to add to, a weakness adds to the damage, as the result points of an attack would.
    const weaknesses = row.modifiers.map((modifier) => ({ label: modifier.label, value: -modifier.value }));
    return { ...row, modifiers: [], protection: [...protection, ...weaknesses] };
  });
  return {
    roll: null,
    token: "",
    weapon,
    band: "",
    targets,
    knockdownFrom: knockdownFrom.get(),
    time: game.time.worldTime,
  };
}

/** Posts a card with a row for each actor, to be applied like any hit. */
export function postDamage(
  hazard: Hazard,
  actors: readonly Actor.Implementation[],
): Promise<ChatMessage.Implementation> {
  const card = hazardCard(hazard, actors);
  // What a player may not apply waits for the GM, who must be able to see it.
  const chosen = chosenVisibility();
  const visibility = chosen === "self" && actors.some(({ isOwner }) => !isOwner) ? "gm" : chosen;
  return postCard({ type: "attack", card, summary: card.weapon.name, visibility });
}

export async function askAndDealDamage(
  actors: readonly Actor.Implementation[],
): Promise<ChatMessage.Implementation | null> {
  const damage = {
    value: numberInput({ label: t("MBEZ.Weapon.Damage"), value: SUGGESTED_VALUE, empty: 0, autofocus: true }),
    damageType: textInput({ label: t("MBEZ.Weapon.DamageType"), placeholder: t("MBEZ.Weapon.DamageTypeHint") }),
  };
  const fields = {
    damage: group(damage, { as: "columns" }),
    name: textInput({ label: t("MBEZ.Hazard.Cause"), placeholder: t("MBEZ.Hazard.CauseHint") }),
    ignoresArmor: tick({ label: t("MBEZ.Hazard.IgnoresArmor") }),
  };
  const hazard = await ask<Hazard>({
    title: t("MBEZ.Hazard.Title"),
    form: mapped(group(fields), ({ damage: amount, ...rest }) => ({ ...amount, ...rest })),
    submit: { label: t("MBEZ.Hazard.Title"), icon: "fa-fire" },
    width: 380,
    preview(answer) {
      const card = hazardCard(answer, actors);
      return {
        facts: card.targets.map((row) => ({ label: row.name, text: describeDamage(outcomeOf(card, row).result) })),
      };
    },
  });
  return hazard && postDamage(hazard, actors);
}
