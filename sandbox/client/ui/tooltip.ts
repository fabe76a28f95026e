import { closest, find } from "../applications/markup";
import { cleanHTML } from "../applications/ux/clean-html";
import { clamp } from "../common/helpers";
import { game } from "../game/game";

interface ActivateOptions {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

const ACTIVATION_MS = 500;
const MARGIN = 5;
const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** Foundry shows a tooltip under the pointer only. Showing one on focus is left to the system. */
export class TooltipManager {
  static TOOLTIP_DIRECTIONS = { UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT", CENTER: "CENTER" };

  readonly tooltip = find(document, "#tooltip");
  element: HTMLElement | null = null;

  #pending: ReturnType<typeof setTimeout> | undefined;

  activateEventListeners(): void {
    document.addEventListener("pointerover", (event) => {
      const target = closest(event.target, HAS_TOOLTIP);
      if (target === this.element) return;
      this.deactivate();
      if (target) this.#pending = setTimeout(() => this.activate(target), ACTIVATION_MS);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element: HTMLElement, options: ActivateOptions = {}): void {
    this.deactivate();
    if (!element.isConnected) return;
    this.#fill(element, options);
    if (!this.tooltip.hasChildNodes()) return;
    this.element = element;
    const cssClass = options.cssClass ?? closest(element, "[data-tooltip-class]")?.dataset.tooltipClass;
    this.tooltip.className = `active themed theme-dark ${cssClass ?? ""}`;
    element.setAttribute("aria-describedby", "tooltip");
    this.tooltip.showPopover();
    this.#place(element, options.direction ?? closest(element, "[data-tooltip-direction]")?.dataset.tooltipDirection);
  }

  deactivate(): void {
    clearTimeout(this.#pending);
    if (!this.element) return;
    this.element.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.className = "";
    this.tooltip.hidePopover();
  }

  /** Plain `data-tooltip` is localised and then read as HTML. When it is empty, the accessible name is shown. */
  #fill({ dataset, ariaLabel }: HTMLElement, options: ActivateOptions): void {
    const markup = options.html ?? (options.text === undefined ? dataset.tooltipHtml : undefined);
    const text = options.text ?? dataset.tooltipText;
    if (typeof markup === "object") this.tooltip.replaceChildren(markup);
    else if (markup) this.tooltip.innerHTML = cleanHTML(markup);
    else if (text) this.tooltip.textContent = text;
    else if (dataset.tooltip) this.tooltip.innerHTML = cleanHTML(game.i18n.localize(dataset.tooltip));
    else this.tooltip.textContent = ariaLabel;
  }

  #place(element: HTMLElement, direction: string | undefined): void {
    const anchor = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.tooltip;
    const side = direction ?? (anchor.bottom + height + MARGIN > innerHeight ? "UP" : "DOWN");
    const lefts: Record<string, number> = { LEFT: anchor.left - width - MARGIN, RIGHT: anchor.right + MARGIN };
    const tops: Record<string, number> = { UP: anchor.top - height - MARGIN, DOWN: anchor.bottom + MARGIN };
    style.left = `${clamp(lefts[side] ?? anchor.left + (anchor.width - width) / 2, 0, innerWidth - width)}px`;
    style.top = `${clamp(tops[side] ?? anchor.top + (anchor.height - height) / 2, 0, innerHeight - height)}px`;
  }
}
