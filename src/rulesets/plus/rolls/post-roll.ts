import { postCard } from "../../../core/cards/log";
import { named } from "../../../core/cards/named";
import { sendCommand } from "../../../core/cards/send";
import { t } from "../../../core/foundry/i18n";
import { orWarn } from "../../../core/foundry/refusal";
import { throwDice } from "../cards/actor-roll";
import { markEarned } from "../cards/roll-state";
import type { RollCard } from "../cards/schemas";
import type { PlusCharacter } from "../data/character";
import { SETTINGS } from "../data/settings";
import { type Subject, worldMargins } from "../data/terms";
import type { Setup } from "./roll-dialog";

/** Rolls the dice and posts their card. A public roll then takes any hash mark that it earned. */
export async function postRoll(
  character: PlusCharacter,
  subject: Subject,
  { situation, target, opposed, combat, visibility }: Setup,
  opponent?: Actor.Implementation,
): Promise<{ card: RollCard; message: ChatMessage.Implementation }> {
  const { roll, thrown } = await throwDice(character, subject, situation, visibility !== "blind");
  const card: RollCard = {
    roll,
    opposed,
    opponent: opposed && opponent ? named(opponent) : { actor: "", name: "" },
    answer: null,
    target: opposed ? null : target,
    combat,
    margins: worldMargins(),
    time: game.time.worldTime,
    offersFate: SETTINGS.fate.get(),
    secret: visibility !== "public",
  };
  const summary = t("MBEZ.Roll.Summary", { label: subject.label });
  const message = await postCard({
    type: "plusRoll",
    card,
    summary,
    actor: character.parent,
    rolls: [thrown],
    visibility,
  });
  if (!card.secret && markEarned(card, "roll")) await orWarn(() => sendCommand(message, "mark", { side: "roll" }));
  return { card, message };
}
