import { isV14 } from "../../common/release";
import type { ClientDocument } from "../../documents/document";
import { getDocumentClass } from "../../game/config";
import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context, RenderOptions } from "../api/types";
import { closestData } from "../markup";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }

  /** Only v14's item sheet drags and drops by itself. */
  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!isV14()) return;
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: (event) => this.#dragEffect(event), drop: (event) => this.#dropEffect(event) },
    }).bind(this.element);
  }

  #dragEffect(event: DragEvent): void {
    const effect = this.item.getEmbeddedDocument("ActiveEffect", closestData(event.target, "effect-id"));
    if (effect) setDragData(event, effect.toDragData());
  }

  async #dropEffect(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (data.type !== "ActiveEffect") return;
    const effect = await getDocumentClass(data.type).fromDropData(data);
    if (effect.parent !== this.item) await this.item.createEmbeddedDocuments(data.type, [effect.toObject()]);
  }
}
