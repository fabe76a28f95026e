import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/commands/send";
import { t } from "../../../core/foundry/i18n";
import { chosenVisibility } from "../../../core/foundry/versions";
import { requireFreeToDefend, rollDefence } from "../cards/active-defence";
import type { DefenceCard } from "../cards/defence-card";
import type { MasterBookActor } from "../data/actor";
import { skillLabel } from "../data/skills";
import type { DefenceSkill } from "../rules/defence";

/** Ruling 12: an active defence, declared ahead, that holds for the round. */
export async function declareDefence(actor: MasterBookActor, skill: DefenceSkill): Promise<ChatMessage.Implementation> {
  requireFreeToDefend(actor, game.user);
  const { roll, dice } = await rollDefence(actor, skill, chosenVisibility() !== "blind");
  const message = await postCard<DefenceCard>({
    type: "defence",
    card: { skill, passive: actor.defence[skill], roll, held: false },
    summary: t("MBEZ.Defence.Title", { skill: skillLabel(skill) }),
    actor: actor.parent,
    rolls: [dice],
  });
  await sendCommand(message, "apply");
  return message;
}
