import { asText } from "../../applications/handlebars/inputs";
import { escapeHTML } from "../../common/helpers";
import { isV14 } from "../../common/release";
import { CONFIG, type Modes } from "../../game/config";
import { game } from "../../game/game";

const ROLL_COMMAND = /^\/r(?:oll)?\s+(.+)$/is;

function settingKey(): string {
  return isV14() ? "messageMode" : "rollMode";
}

/** Who sees the user's next roll. The setting and its values were renamed in v14. */
export const visibility = {
  choices: (): Modes => (isV14() ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes),
  get: (): string => asText(game.settings.get("core", settingKey())),
  set: (mode: string): Promise<unknown> => game.settings.set("core", settingKey(), mode),
};

export async function processMessage(text: string): Promise<void> {
  const ChatMessage = CONFIG.ChatMessage.documentClass;
  const speaker = ChatMessage.getSpeaker();
  const [, formula] = ROLL_COMMAND.exec(text) ?? [];
  const [Roll] = CONFIG.Dice.rolls;
  if (formula && Roll) await new Roll(formula).toMessage({ speaker });
  else if (text.startsWith("/")) throw new Error("The only chat command on the practice table is /roll.");
  else await ChatMessage.create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
}
