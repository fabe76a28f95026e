import { postCard } from "../../../core/cards/log";
import { named } from "../../../core/cards/named";
import { sendCommand } from "../../../core/cards/send";
import { t } from "../../../core/foundry/i18n";
import type { Visibility } from "../../../core/foundry/versions";
import type { RollCard } from "../cards/roll-state";
import type { DegreesActor } from "../data/character";
import { labelOf } from "../data/labels";
import { rulesInForce } from "../data/settings";
import { DegreeRoll } from "../dice/degree-roll";
import { GENERAL } from "../rules/character";
import type { Group } from "../rules/throw";

export function labelled<Dice extends Group>(actor: DegreesActor, groups: Dice[]): (Dice & { label: string })[] {
  const options = rulesInForce();
  return groups.map((group) => ({ ...group, label: labelOf(actor, options, group.source || GENERAL) }));
}

/** Rolls the dice and posts their card. Any cost is then taken by the writer, and the result shows once it is. */
export async function postRoll(
  actor: DegreesActor,
  groups: Group[],
  details: Partial<RollCard> & { title: string },
  visibility: Visibility,
): Promise<ChatMessage.Implementation> {
  const roll = DegreeRoll.of(groups);
  await roll.evaluate({ allowInteractive: visibility !== "blind" });
  const dice = labelled(actor, roll.thrown).map((group) => {
    const { kind = "", bought = false } = actor.pools.find(({ id }) => id === group.source) ?? {};
    return { ...group, kind, bought, counts: true };
  });
  const { parent } = actor;
  const message = await postCard<Partial<RollCard>>({
    type: "degreesRoll",
    card: {
      id: foundry.utils.randomID(),
      ...named(parent),
      dice,
      fatality: rulesInForce().fatality,
      ...details,
    },
    summary: t("MBEZ.Roll.Summary", { label: details.title }),
    actor: parent,
    // Foundry treats a message as a secret roll, and hides a blind one from its author, only when it holds a roll.
    rolls: [roll],
    visibility,
  });
  if (details.cost?.length) await sendCommand(message, "pay");
  return message;
}
