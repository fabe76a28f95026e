/** What a user should know before a roll that may still go ahead. A dialog shows these; without one they are notices. */
import { t } from "../../../core/foundry/i18n";
import { nameOf } from "../../../core/world/actors";
import { hasUsedAction } from "../cards/active-defence";
import type { MasterBookActor } from "../data/actor";

/** A round has one complex action, but the GM may call for a roll that is none. */
export function actionWarnings(actor: MasterBookActor): string[] {
  return hasUsedAction(actor) ? [t("MBEZ.Combat.ActedWarning", { name: nameOf(actor.parent) })] : [];
}

export function notifyOf(warnings: readonly string[]): void {
  for (const warning of warnings) ui.notifications.warn(foundry.utils.escapeHTML(warning));
}
