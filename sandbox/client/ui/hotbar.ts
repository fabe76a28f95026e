import { closestData, html, type Markup } from "../applications/markup";
import { openDocument } from "../applications/ux/content-links";
import { menuEntry } from "../applications/ux/context-menu";
import { DragDrop, getDragEventData } from "../applications/ux/drag-drop";
import { Hooks } from "../common/hooks";
import type { Macro } from "../documents/macro";
import { CONFIG } from "../game/config";
import { game } from "../game/game";
import { fromUuid } from "../game/uuid";
import { changesTo, Panel } from "./panel";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function macroIn(slot: number): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot] ?? "");
}

function slotOf(target: EventTarget | null): number {
  return Number(closestData(target, "slot"));
}

export function runHotbarSlot(slot: number): boolean {
  const macro = macroIn(slot);
  void macro?.execute();
  return macro !== undefined;
}

function slotMarkup(slot: number): Markup {
  const macro = macroIn(slot);
  const label = macro?.name ?? `Empty hotbar slot ${slot}`;
  return html`<li class="slot ${macro ? "full" : "open"}" data-slot="${slot}">
    <button type="button" data-action="execute" aria-label="${label}" data-tooltip-text="${label}">
      ${macro?.img && html`<img class="slot-icon" src="${macro.img}" alt="" />`}<span class="key">${slot % 10}</span>
    </button>
  </li>`;
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: object = {
    id: "hotbar",
    actions: { execute: (_event: Event, target: HTMLElement) => runHotbarSlot(slotOf(target)) },
  };

  protected override readonly hooks = changesTo("User", "Macro");

  protected override _renderHTML(): Markup {
    return html`<ol class="plain" aria-label="Hotbar">
      ${SLOTS.map(slotMarkup)}
    </ol>`;
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    const entries = [
      menuEntry("Edit Macro", "pen-to-square", (slot) => openDocument(macroIn(slotOf(slot)))),
      menuEntry("Remove", "xmark", (slot) => game.user.assignHotbarMacro(null, slotOf(slot))),
    ];
    this._createContextMenu(() => entries, ".slot.full", { hookName: "getMacroContextOptions" });
  }

  /** Unless a listener claims the drop, a document becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent): Promise<void> {
    const slot = slotOf(event.target);
    const data = getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const Macro = CONFIG.Macro.documentClass;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const macro =
      dropped instanceof Macro
        ? dropped
        : await Macro.create({ name: `Display ${dropped.name}`, type: "script", img: dropped.img, command });
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
