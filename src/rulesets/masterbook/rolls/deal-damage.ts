/** Damage with no attacker: a fall, a fire. */
import { postCard } from "../../../core/cards/log";
import { requireRoom } from "../../../core/cards/target-tokens";
import { askWithTemplate } from "../../../core/forms/form-dialog";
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
  const hazard = await askWithTemplate<Hazard>({
    title: t("MBEZ.Hazard.Title"),
    template: "masterbook/apps/hazard",
    context: { value: SUGGESTED_VALUE },
    submit: { label: t("MBEZ.Hazard.Title"), icon: "fa-fire" },
    width: 380,
    read: (values) => ({
      value: values.integer("value"),
      name: values.text("cause"),
      damageType: values.text("damageType"),
      ignoresArmor: values.checked("ignoresArmor"),
    }),
    preview: {
      template: "masterbook/apps/comparison",
      context(answer) {
        const card = hazardCard(answer, actors);
        return {
          rows: card.targets.map((row) => ({ label: row.name, text: describeDamage(outcomeOf(card, row).result) })),
        };
      },
    },
  });
  return hazard && postDamage(hazard, actors);
}
