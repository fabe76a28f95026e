import { cardOf } from "../../../core/cards/card-model";
import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/cards/send";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { chosenVisibility } from "../../../core/foundry/versions";
import { alreadyDefending, isDefending, requireFreeToDefend, rollDefence } from "../cards/active-defence";
import type { DefenceCard } from "../cards/defence-card";
import type { MasterBookActor } from "../data/actor";
import { skillLabel } from "../data/skills";
import type { DefenceSkill } from "../rules/combat/defence";

/** The actors whose declaration from this tab is on its way. */
const underWay = new Set<string>();

/** Ruling 12: an active defence, declared ahead, that holds for the round. */
export async function declareDefence(actor: MasterBookActor, skill: DefenceSkill): Promise<ChatMessage.Implementation> {
  const { uuid } = actor.parent;
  requireFreeToDefend(actor, skill, game.user);
  if (underWay.has(uuid)) throw alreadyDefending(actor);
  underWay.add(uuid);
  try {
    const first = !isDefending(actor);
    const message = await postDefence(actor, skill);
    await hold(message, first);
    return message;
  } finally {
    underWay.delete(uuid);
  }
}

async function postDefence(actor: MasterBookActor, skill: DefenceSkill): Promise<ChatMessage.Implementation> {
  const visibility = chosenVisibility();
  const { roll, dice } = await rollDefence(actor, skill, visibility !== "blind");
  return postCard<DefenceCard>({
    type: "defence",
    card: {
      skill,
      passive: actor.defence[skill],
      roll: { ...roll, whispered: visibility !== "public" },
      held: false,
      time: game.time.worldTime,
    },
    summary: t("MBEZ.Defence.Title", { skill: skillLabel(skill) }),
    actor: actor.parent,
    rolls: [dice],
    visibility,
  });
}

/** Of two declarations that cross, the one that comes second leaves no card. */
async function hold(message: ChatMessage.Implementation, first: boolean): Promise<void> {
  try {
    await sendCommand(message, "apply", { first });
  } catch (error) {
    if (error instanceof Refusal && error.key === "MBEZ.Refusal.Defending" && cardOf(message)) await message.delete();
    throw error;
  }
}
