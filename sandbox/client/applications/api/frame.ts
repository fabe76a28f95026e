import { closest, find, html, toElement } from "../markup";
import { followPointer } from "./position";
import type { HeaderControl, WindowOptions } from "./types";

export interface WindowParts {
  header?: HTMLElement;
  icon?: HTMLElement;
  title?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

export function buildWindow(frame: HTMLElement, options: WindowOptions): WindowParts {
  frame.innerHTML = html`
    <header class="window-header">
      <i class="window-icon hidden" inert></i>
      <h1 class="window-title"></h1>
      <button
        type="button"
        class="header-control icon fa-solid fa-ellipsis-vertical"
        data-action="toggleControls"
        aria-label="Toggle Controls"
      ></button>
      <button
        type="button"
        class="header-control icon fa-solid fa-xmark"
        data-action="close"
        aria-label="Close Window"
      ></button>
    </header>
    <menu class="controls-dropdown"></menu>
  `.source;
  const content = frame.appendChild(document.createElement(options.contentTag));
  content.classList.add("window-content", ...options.contentClasses);
  return {
    content,
    header: find(frame, ".window-header"),
    icon: find(frame, ".window-icon"),
    title: find(frame, ".window-title"),
    controls: find(frame, "[data-action=toggleControls]"),
    controlsDropdown: find(frame, ".controls-dropdown"),
    close: find(frame, "[data-action=close]"),
    resize: options.resizable
      ? frame.appendChild(toElement(html`<div class="window-resize-handle"></div>`))
      : undefined,
  };
}

export function buildHeaderControl(control: HeaderControl, label: string): HTMLElement {
  const entry = toElement(
    html`<li class="header-control" data-action="${control.action}">
      <button type="button" class="control">
        <i class="control-icon fa-fw ${control.icon}" inert></i><span class="control-label">${label}</span>
      </button>
    </li>`,
  );
  if (control.onClick) entry.addEventListener("click", control.onClick);
  return entry;
}

/** What the gestures need of an application. */
interface Framed {
  element: HTMLElement;
  window: Partial<WindowParts>;
  options: { window: { minimizable?: boolean } };
  position: { left?: number; top?: number };
  minimized: boolean;
  bringToFront(): void;
  setPosition(position: { left?: number; top?: number; width?: number; height?: number }): unknown;
  minimize(): Promise<unknown>;
  maximize(): Promise<unknown>;
}

/** Lets a person raise, move, resize and fold a window. */
export function attachWindowGestures(app: Framed): void {
  const { header, resize } = app.window;
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header?.addEventListener("pointerdown", (event) => {
    if (closest(event.target, "button")) return;
    const { left = 0, top = 0 } = app.position;
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header?.addEventListener("dblclick", (event) => {
    if (closest(event.target, "button") || !app.options.window.minimizable) return;
    void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = app.element;
    followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
}
