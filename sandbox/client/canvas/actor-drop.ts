import { getDragEventData } from "../applications/ux/drag-drop";
import { Hooks } from "../common/hooks";
import type { Actor } from "../documents/actor";
import type { Scene } from "../documents/scene";
import { CONFIG } from "../game/config";
import { game } from "../game/game";
import { notifications } from "../ui/notifications";
import { importDocument } from "../ui/sidebar/directory";
import { canvas } from "./canvas";
import { sceneOrigin } from "./token-markup";

/** Places a token on the square under the pointer. A compendium's actor is imported first. */
export async function dropOnMap(event: DragEvent, scene: Scene, map: HTMLElement): Promise<void> {
  const box = map.getBoundingClientRect();
  const origin = sceneOrigin(scene);
  const snap = (offset: number): number =>
    Math.floor((offset * scene.width) / box.width / scene.grid.size) * scene.grid.size;
  const point = { x: origin.x + snap(event.clientX - box.left), y: origin.y + snap(event.clientY - box.top) };
  const data = { ...getDragEventData(event), ...point };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) {
    notifications.warn("Only a GM may place tokens.");
    return;
  }
  const dropped = await CONFIG.Actor.documentClass.fromDropData(data);
  const actor = (dropped.inCompendium ? await importDocument(dropped) : dropped) as Actor | undefined;
  const token = await actor?.getTokenDocument(point);
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}
