import type { ClientDocument } from "../../documents/document";
import { CONFIG } from "../../game/config";
import { fromUuid } from "../../game/uuid";
import { notifications } from "../../ui/notifications";
import { closest, html, icon, toElement } from "../markup";
import { setDragData } from "./drag-drop";

export const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;

export async function createContentLink([, uuid, label]: RegExpMatchArray): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  if (!target) return toElement(html`<a class="content-link broken">${icon("link-slash")}${label ?? uuid}</a>`);
  const data = html`data-link data-uuid="${target.uuid}" data-type="${target.documentName}"`;
  return toElement(html`<a class="content-link" draggable="true" ${data}>${icon("link")}${label ?? target.name}</a>`);
}

export async function openDocument(target: ClientDocument | null | undefined): Promise<void> {
  const shown = target?.documentName === "JournalEntryPage" ? target.parent : target;
  if (shown && !shown.sheet) notifications.warn(`No sheet is registered for ${shown.name}.`);
  await shown?.sheet?.render({ force: true });
  if (shown !== target) document.querySelector(`[data-page-id="${target?.id}"]`)?.scrollIntoView();
}

async function follow(uuid: string | undefined): Promise<void> {
  const target = await fromUuid(uuid);
  if (target instanceof CONFIG.Macro.documentClass) await target.execute();
  else await openDocument(target);
}

export function activateContentLinks(): void {
  document.addEventListener("click", (event) => {
    const link = closest(event.target, "a[data-link]");
    if (link) void follow(link.dataset.uuid);
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event.target, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
