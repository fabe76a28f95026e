/** Rolls from outside the sheet: buttons in text, and macros on the hotbar. */
import { elementOf } from "../../../../core/foundry/elements";
import { SYSTEM_ID } from "../../../../core/foundry/names";
import { orWarn } from "../../../../core/foundry/refusal";
import type { Feature } from "../../../../core/world/ruleset";
import { droppedShortcut } from "./drag";

/** Foundry's own inline rolls pass over a command that is not one of its rolls, and leave the text to this. */
const INLINE_ROLL = /\[\[\s*\/(?<command>check|damage)(?!\p{L})(?<text>[^[\]]*)\]\](?:\{(?<label>[^{}]*)\})?/giu;

function press(event: MouseEvent | KeyboardEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-inline-does]");
  if (!button || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
  // Otherwise Space would also pause the game.
  event.preventDefault();
  event.stopPropagation();
  if ("repeat" in event ? event.repeat : event.detail > 1) return;
  void orWarn(async () => (await import("./inline-actions")).runInline(button, event.shiftKey));
}

/** Foundry may call this twice for one element; a listener that is added again still runs once. */
function onRender(element: HTMLElement): void {
  // Text set as code shows how to write a button.
  const source = element.closest("code, pre") && element.querySelector<HTMLElement>("[data-typed]")?.dataset.typed;
  if (source) element.replaceChildren(source);
  element.addEventListener("click", press);
  element.addEventListener("keydown", press);
}

/** Foundry runs a macro for each half of a double click. Other people's macros are left to it. */
function dropSecondClick(event: MouseEvent): void {
  const slot = event.detail > 1 && elementOf(event.target)?.closest<HTMLElement>("#hotbar [data-slot]")?.dataset.slot;
  const macro = slot && game.macros.get(game.user.hotbar[Number(slot)] ?? "");
  if (!macro || !foundry.utils.getProperty(macro, `flags.${SYSTEM_ID}.shortcut`)) return;
  event.preventDefault();
  event.stopPropagation();
}

export const SHORTCUTS: Feature = {
  init() {
    const enricher = {
      id: `${SYSTEM_ID}.inlineRoll`,
      pattern: INLINE_ROLL,
      enricher: async (match: RegExpMatchArray) => (await import("./inline-button")).inlineButton(match),
      onRender,
    };
    CONFIG.TextEditor.enrichers.push(enricher);

    document.addEventListener("mousedown", dropSecondClick, { capture: true });
    document.addEventListener("click", dropSecondClick, { capture: true });

    // Only an answer given at once stops Foundry from making a macro of its own.
    Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
      const shortcut = droppedShortcut(data);
      if (shortcut) void orWarn(async () => (await import("./hotbar")).addToHotbar(shortcut, Number(slot)));
      return !shortcut;
    });
  },
};
