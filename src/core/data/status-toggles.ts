import { isOurs, markAsOurs } from "../foundry/tab";
import { update } from "../foundry/update";
import { modelOf, syncStatusesOf } from "./actor-model";
import { statusOf, SYNCING } from "./statuses";

/** An icon added or removed by the token HUD, the tracker, a macro or a module changes the actor's state. */
export function watchStatusToggles(): void {
  Hooks.on("preCreateActiveEffect", (_effect, _data, options) => markAsOurs(options));
  Hooks.on("preDeleteActiveEffect", (_effect, options) => markAsOurs(options));
  Hooks.on("createActiveEffect", (effect, options) => void toggled(effect, true, options));
  Hooks.on("deleteActiveEffect", (effect, options) => void toggled(effect, false, options));
}

async function toggled(effect: ActiveEffect.Implementation, active: boolean, options: object): Promise<void> {
  const actor = effect.parent;
  if (!isOurs(options) || SYNCING in options || !(actor instanceof Actor)) return;
  const model = modelOf(actor);
  const status = statusOf(effect);
  if (!model || status === null || model.statuses[status] !== !active) return;
  await update(actor, { system: model.writeState(model.statusToggled(status, active)) });
  // Where the toggle could change nothing, this puts the icon back as it was.
  await syncStatusesOf(actor);
}
