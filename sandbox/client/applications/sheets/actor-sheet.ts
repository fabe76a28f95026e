import { CONST } from "../../common/constants";
import { Hooks } from "../../common/hooks";
import type { Actor } from "../../documents/actor";
import type { ClientDocument } from "../../documents/document";
import type { TokenDocument } from "../../documents/token";
import { getDocumentClass } from "../../game/config";
import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context, RenderOptions } from "../api/types";
import { closestData } from "../markup";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop";

const DROPPABLE = ["ActiveEffect", "Actor", "Item", "Folder"];

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  protected _canDragStart(): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(): boolean {
    return this.isEditable;
  }

  protected async _onDragStart(event: DragEvent): Promise<void> {
    if ("link" in (event.target as HTMLElement).dataset) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId ?? "");
    if (dragged) setDragData(event, dragged.toDragData());
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !data.type || !DROPPABLE.includes(data.type))
      return;
    await this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }

  protected async _onDropDocument(event: DragEvent, document: ClientDocument): Promise<unknown> {
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    if (document.documentName === "Item") return this._onDropItem(event, document);
    return this._onDropFolder(event, document);
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: ClientDocument): Promise<ClientDocument | null> {
    return this.actor.isOwner && effect.parent !== this.actor ? this.#copy(effect) : null;
  }

  protected async _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<null> {
    return null;
  }

  protected async _onDropFolder(_event: DragEvent, _folder: ClientDocument): Promise<null> {
    return null;
  }

  protected async _onDropItem(event: DragEvent, item: ClientDocument): Promise<ClientDocument | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid !== this.actor.uuid) return this.#copy(item);
    const sorted = await this._onSortItem(event, item);
    return sorted.length > 0 ? item : null;
  }

  /** The siblings are the rows beside the one dropped on, whatever else the actor owns. */
  protected async _onSortItem(event: DragEvent, item: ClientDocument): Promise<ClientDocument[]> {
    const target = this.actor.items.get(closestData(event.target, "item-id"));
    if (!target || target.id === item.id) return [];
    const rows = (event.target as Element).closest("[data-item-id]")?.parentElement?.children ?? [];
    const order = [...rows].flatMap((row) => row.getAttribute("data-item-id") ?? []).filter((id) => id !== item.id);
    order.splice(order.indexOf(target.id) + (item.sort > target.sort ? 0 : 1), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }

  async #copy(document: ClientDocument): Promise<ClientDocument | null> {
    const { documentName, id } = document;
    const keepId = !this.actor.getEmbeddedDocument(documentName, id);
    const [created] = await this.actor.createEmbeddedDocuments(documentName, [document.toObject()], { keepId });
    return created ?? null;
  }
}
