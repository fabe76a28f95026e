import { FORMAT, isFromNewerVersion } from "../../data/format";
import { t } from "../../foundry/i18n";
import { defineSetting } from "../../foundry/settings";
import { asActiveGM } from "../writer";

/** The format that everything in the world has been stored in. */
export const worldFormat = defineSetting("format", { type: Number, default: 1, config: false });

/** Call at `ready`, before anything else that writes. */
export async function checkFormat(): Promise<void> {
  const from = worldFormat.get();
  const documents = [...game.actors, ...game.items, ...game.messages];
  if (game.user.isGM && (from > FORMAT || documents.some(isFromNewerVersion))) {
    ui.notifications.warn(t("MBEZ.Migration.Newer"), { permanent: true });
  }
  if (from >= FORMAT) return;
  const isNewWorld = !documents.length;
  await asActiveGM(async () => {
    if (isNewWorld || (await (await import("./runner")).migrateWorld(from))) await worldFormat.set(FORMAT);
  });
}
