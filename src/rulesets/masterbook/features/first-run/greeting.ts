import { postCard } from "../../../../core/cards/log";
import { t } from "../../../../core/foundry/i18n";
import { defineSetting } from "../../../../core/foundry/settings";
import { isOn } from "../../../../core/world/enabled-rulesets";
import { asActiveGM } from "../../../../core/world/writer";

export const welcomed = defineSetting("welcomed", { type: Boolean, default: false, config: false });

/** Set as soon as the world is found new, since it may not look new after a reload. */
export const welcomeOwed = defineSetting("welcomeOwed", { type: Boolean, default: false, config: false });

/** Foundry and many modules whisper their own greetings into a new world, so whispers are no sign of play. */
function isNewWorld(): boolean {
  return game.actors.size === 0 && game.messages.contents.every(({ whisper }) => whisper.length > 0);
}

/** The card comes first and the record of it after, so that the next load can finish a greeting that was cut short. */
export async function greetNewWorld(): Promise<void> {
  if (welcomed.get() || !isOn("masterbook") || !game.users.activeGM?.isSelf) return;
  if (!welcomeOwed.get()) {
    if (!isNewWorld()) return;
    await welcomeOwed.set(true);
  }
  await asActiveGM(async () => {
    // Another tab may have greeted while this one waited for its turn.
    if (welcomed.get()) return;
    if (!game.messages.some(({ type }) => String(type) === "welcome"))
      await postCard({ type: "welcome", card: {}, summary: t("MBEZ.Welcome.Title"), visibility: "gm" });
    await welcomed.set(true);
  });
}
