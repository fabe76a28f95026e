/** How a window takes clicks. A counter or a toggle counts each one, in order. Any other button acts once at a time. */
import { elementOf } from "../foundry/elements";
import { once, raiseWindowsOf } from "../foundry/once";
import { identityOf } from "./twins";
import type { TypedFields } from "./typed-fields";

const REPEATS = "[data-repeats], [aria-pressed], [data-action=set], [data-action=reveal]";
const BUTTON = ".window-content :is([data-action], [type=submit]):not(prose-mirror *)";

/** Longer than any system takes for a double click. */
const SERIES_MS = 1000;

export class Clicks {
  /** Settles just after the click that a pressed button will bring. A redraw before then would lose it. */
  released: Promise<void> = Promise.resolve();
  /** The last picture that was clicked. Foundry's file picker answers to that very element. */
  picture: Element | null = null;

  #lastClick = -Infinity;
  #counting: Promise<unknown> | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly fields: TypedFields,
    private readonly redraw: () => Promise<unknown>,
  ) {
    root.addEventListener("pointerdown", ({ button, target, view }) => {
      const pressed = elementOf(target)?.closest("select, button, label, a, input, [data-action]");
      // A select that opens its list reports no release.
      if (button === 0 && view && pressed?.matches(":not(select)")) this.released = pointerReleased(view);
    });
    // The focus stays in the dialog that the first click opened.
    root.addEventListener("mousedown", (event) => this.#isEcho(event) && event.preventDefault(), { capture: true });
    root.addEventListener("click", (event) => this.#screen(event), { capture: true });
  }

  async run(button: HTMLElement, action: (button: HTMLElement) => unknown): Promise<void> {
    // The click may be what ended an edit, and the action must see it.
    const { saved } = this.fields;
    if (!button.matches(REPEATS))
      return once(this.#keyOf(button), () => (saved ? saved.then(() => action(button)) : action(button)));

    // A button says what it does next, such as the count that it sets, so a click waits to see the one before drawn.
    const before = this.#counting || saved ? Promise.allSettled([this.#counting, saved]) : null;
    const counting = (async (): Promise<void> => {
      if (before) await before;
      try {
        await action((button.id && this.root.querySelector<HTMLElement>(`#${CSS.escape(button.id)}`)) || button);
      } finally {
        await this.redraw();
      }
    })();
    this.#counting = counting;
    await counting.finally(() => {
      if (this.#counting === counting) this.#counting = null;
    });
  }

  /** Waits for the clicks that are still to be counted. A second call does not, in case the server has gone. */
  async counted(): Promise<void> {
    const counting = this.#counting;
    this.#counting = null;
    await Promise.allSettled([counting]);
  }

  #keyOf(button: Element): string {
    return `${this.root.id} ${identityOf(button, this.root)}`;
  }

  /** The second half of a double click: on a button that acts once, or begun in a window that this one has replaced. */
  #isEcho({ detail, target, timeStamp }: MouseEvent): boolean {
    if (detail < 2) return false;
    return timeStamp - this.#lastClick > SERIES_MS || elementOf(target)?.closest(BUTTON)?.matches(REPEATS) === false;
  }

  #screen(event: MouseEvent): void {
    const pressed = elementOf(event.target);
    if (!this.#isEcho(event)) {
      this.#lastClick = event.timeStamp;
      this.picture = pressed?.closest("img[data-edit]") ?? null;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const button = pressed?.closest(BUTTON);
    if (button) raiseWindowsOf(this.#keyOf(button));
  }
}

/** `view` is not the main window once v14 has detached ours. */
function pointerReleased(view: Window): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const release = (): void => {
      listening.abort();
      setTimeout(resolve);
    };
    for (const type of ["pointerup", "pointercancel", "dragend", "contextmenu", "blur", "pagehide"]) {
      view.addEventListener(type, release, { signal: listening.signal, capture: type !== "blur" });
    }
  });
}
