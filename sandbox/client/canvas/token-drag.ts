import { followPointer } from "../applications/api/position";
import { html, toElement } from "../applications/markup";
import { clamp } from "../common/helpers";
import type { Scene } from "../documents/scene";
import { measureMove } from "./ruler";
import type { Token } from "./token";
import { sceneOrigin } from "./token-markup";

/** Moves a token by whole squares, and no further than the scene's edge. */
export async function moveToken({ document }: Token, scene: Scene, columns: number, rows: number): Promise<void> {
  const { size } = scene.grid;
  const origin = sceneOrigin(scene);
  await document.update({
    x: clamp(document.x + columns * size, origin.x, origin.x + scene.width - document.width * size),
    y: clamp(document.y + rows * size, origin.y, origin.y + scene.height - document.height * size),
  });
}

/** Shows a ruler while the pointer is down, and moves the token when it comes up. */
export function dragToken(start: PointerEvent, token: Token, scene: Scene, map: HTMLElement): void {
  const { size } = scene.grid;
  const square = (map.offsetWidth / scene.width) * size;
  const origin = sceneOrigin(scene);
  const from = { x: (token.center.x - origin.x) / size, y: (token.center.y - origin.y) / size };
  const ruler = toElement(html`<div class="ruler"></div>`);
  let columns = 0;
  let rows = 0;
  const onMove = (dx: number, dy: number): void => {
    columns = Math.round(dx / square);
    rows = Math.round(dy / square);
    if (columns === 0 && rows === 0) return ruler.remove();
    const { label, color } = measureMove(token, scene, columns * size, rows * size);
    ruler.style.color = color;
    ruler.innerHTML = html`<svg viewBox="0 0 ${scene.width / size} ${scene.height / size}">
        <path d="M${from.x} ${from.y} l${columns} ${rows}" />
        <circle cx="${from.x + columns}" cy="${from.y + rows}" r="0.42" />
      </svg>
      <span style="--x: ${from.x + columns}; --y: ${from.y + rows}">${label}</span>`.source;
    map.append(ruler);
  };
  followPointer(start, onMove, () => {
    ruler.remove();
    if (columns !== 0 || rows !== 0) void moveToken(token, scene, columns, rows).then(() => token.control());
  });
}
