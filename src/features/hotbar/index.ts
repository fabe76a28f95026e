/** A roll that is dropped on the hotbar becomes a macro. */
import { elementOf } from "../../core/foundry/elements";
import { SYSTEM_ID } from "../../core/foundry/names";
import { orWarn } from "../../core/foundry/refusal";
import { rollablesFor } from "../../core/rolls/rollables";
import type { DraggedRoll } from "../../core/rolls/rolling-sheet";
import { type Feature, rulesetOf } from "../../core/world/ruleset";

/** A weapon from an actor's list of gear is a roll too. */
function droppedRoll({
  type,
  uuid,
  masterbookRollable,
}: DraggedRoll & { type?: unknown; uuid?: string }): DraggedRoll["masterbookRollable"] {
  if (masterbookRollable) return masterbookRollable;
  const item: unknown = type === "Item" && uuid ? fromUuidSync(uuid, { strict: false }) : null;
  const actor = item instanceof Item && rulesetOf(item.actor) && item.actor;
  const rollable =
    actor &&
    rollablesFor(actor)
      .list(actor)
      .find((each) => each.item === item);
  return rollable ? { actor: actor.uuid, id: rollable.id } : undefined;
}

/** Foundry runs a macro for each half of a double click. Other people's macros are left to it. */
function dropSecondClick(event: MouseEvent): void {
  const slot = event.detail > 1 && elementOf(event.target)?.closest<HTMLElement>("#hotbar [data-slot]")?.dataset.slot;
  const macro = slot && game.macros.get(game.user.hotbar[Number(slot)] ?? "");
  if (!macro || !foundry.utils.getProperty(macro, `flags.${SYSTEM_ID}.shortcut`)) return;
  event.preventDefault();
  event.stopPropagation();
}

export const HOTBAR: Feature = {
  init() {
    document.addEventListener("mousedown", dropSecondClick, { capture: true });
    document.addEventListener("click", dropSecondClick, { capture: true });

    // Only an answer given at once stops Foundry from making a macro of its own.
    Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
      const roll = droppedRoll(data);
      if (roll) void orWarn(async () => (await import("./macro")).addToHotbar(roll.actor, roll.id, Number(slot)));
      return !roll;
    });
  },
};
