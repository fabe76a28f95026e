import { requireRoom } from "../../../core/cards/target-tokens";
import { t } from "../../../core/foundry/i18n";
import { tokenOf } from "../../../core/world/tokens";
import { INTERACTION_CARD } from "../cards/interaction-card";
import type { InteractionCard } from "../cards/schemas";
import { interactionRow } from "../cards/targets";
import type { D6Actor } from "../data/actor";
import { skillPool } from "../data/pools";
import { labelOf } from "../data/skills";
import { type Interaction, RESISTED_BY } from "../rules/chart";
import { chanceAgainst } from "../rules/odds";
import { carryOut } from "./carry-out";
import type { RollOptions } from "./plan";

export function rollInteraction(
  actor: D6Actor,
  interaction: Interaction,
  { targets = [], ...options }: RollOptions,
): Promise<ChatMessage.Implementation | null> {
  requireRoom(targets.length);
  const rows = targets.map((token) => interactionRow(interaction, token));
  return carryOut<InteractionCard>(
    actor,
    {
      type: "d6Interaction",
      cardKind: INTERACTION_CARD,
      key: interaction,
      title: labelOf(interaction),
      img: "",
      kind: "action",
      used: 1,
      fields: { goal: true, untargeted: !rows.length },
      build: (terms, values) => ({
        roll: skillPool(actor, interaction, terms),
        token: tokenOf(actor.parent)?.uuid ?? "",
        targets: rows,
        interaction,
        goal: values.text("goal"),
      }),
      note: () => t("MBEZ.D6.Interaction.OpposedBy", { skill: labelOf(RESISTED_BY[interaction]) }),
      odds: ({ roll }) =>
        rows.map(({ name, resistance }) => ({
          label: t("MBEZ.D6.Odds.Against", { name }),
          chance: (points) => chanceAgainst(roll, resistance, 0, points),
        })),
    },
    options,
  );
}
