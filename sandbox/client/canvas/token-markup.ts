import { html, icon, type Markup } from "../applications/markup";
import { CONST } from "../common/constants";
import { getProperty } from "../common/objects";
import type { Actor } from "../documents/actor";
import type { Scene } from "../documents/scene";
import type { Token } from "./token";

export interface Bar {
  attribute: string;
  value: number;
  max: number;
}

const DISPOSITIONS: Record<number, string> = { [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** Token coordinates count the padding round a scene, which the table does not draw. */
export function sceneOrigin({ width, height, padding, grid }: Scene): { x: number; y: number } {
  const margin = (length: number): number => Math.ceil((padding * length) / grid.size) * grid.size;
  return { x: margin(width), y: margin(height) };
}

export function barsOf({ document, actor }: Token): Bar[] {
  return [document.bar1.attribute, document.bar2.attribute].flatMap((attribute) => {
    const { value, max } = ((attribute && getProperty(actor?.system, attribute)) || {}) as Partial<Bar>;
    return attribute && typeof value === "number" && typeof max === "number" ? [{ attribute, value, max }] : [];
  });
}

export function statusIcons(actor: Actor | null): Markup[] {
  const shown = actor?.appliedEffects.filter((effect) => effect.isTemporary || effect.statuses.size > 0) ?? [];
  return shown.map(
    ({ img, name }) => html`<img class="token-effect" src="${img}" alt="${name}" data-tooltip-text="${name}" />`,
  );
}

function showsBars({ document: { displayBars }, isOwner }: Token): boolean {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === ALWAYS || displayBars === HOVER || (isOwner && displayBars !== NONE);
}

export function tokenMarkup(token: Token, scene: Scene): Markup {
  const { x, y, width, height, elevation, hidden, disposition, texture } = token.document;
  const origin = sceneOrigin(scene);
  const { size, units } = scene.grid;
  const place = `--x: ${(x - origin.x) / size}; --y: ${(y - origin.y) / size}; --w: ${width}; --h: ${height}`;
  const states = [
    DISPOSITIONS[disposition],
    token.controlled && "controlled",
    token.isTargeted && "targeted",
    hidden && "unseen",
  ];
  const bars = barsOf(token).map(
    ({ value, max }) => html`<span class="bar" style="--fill: ${max > 0 ? value / max : 0}"></span>`,
  );
  return html`<li class="token ${states.filter(Boolean).join(" ")}" data-token-id="${token.id}" style="${place}">
    <button
      type="button"
      id="token-${token.id}"
      class="token-body"
      aria-label="${token.name}"
      aria-pressed="${String(token.controlled)}"
    >
      <img src="${texture.src}" alt="" draggable="false" />
    </button>
    <button
      type="button"
      id="target-${token.id}"
      class="token-target"
      data-action="target"
      aria-label="Target ${token.name}"
      aria-pressed="${String(token.isTargeted)}"
      data-tooltip-text="Target (T). Hold Shift for several."
    >
      ${icon("crosshairs")}
    </button>
    <span class="token-effects">${statusIcons(token.actor)}</span>
    ${showsBars(token) && html`<span class="bars">${bars}</span>`}
    ${elevation !== 0 && html`<span class="elevation">${elevation > 0 && "+"}${elevation} ${units}</span>`}
    <span class="nameplate">${token.name}</span>
  </li>`;
}
