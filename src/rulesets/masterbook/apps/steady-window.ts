import { isInput } from "../../../core/foundry/elements";
import { showTooltipsOnFocus } from "../../../core/foundry/tooltips";
import { HandlebarsApplication, type RenderOptions } from "../../../core/foundry/types";

/**
 * A window that saves as the user works, and so is redrawn under their hands. A redraw waits for a pressed button to be
 * let go, or the click would be lost, and keeps the text that is being typed.
 */
export abstract class SteadyWindow extends HandlebarsApplication {
  #released: Promise<unknown> = Promise.resolve();

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    showTooltipsOnFocus(this.element);
    this.element.addEventListener("pointerdown", ({ button, target, view }) => {
      if (button === 0 && view && (target as Element).closest("button, label")) this.#released = pointerReleased(view);
    });
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options);
    await this.#released;
  }

  protected override _syncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(partId, fresh, prior, state);
    const [before, after] = [prior, fresh].map((part) => (state.focus ? part.querySelector(state.focus) : null));
    if (!(isInput(before) && isInput(after)) || before.type !== "text") return;
    after.value = before.value;
    after.setSelectionRange(before.selectionStart, before.selectionEnd);
  }
}

type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;

/** Settles just after the click that the release brings. `view` is not the main window once v14 has detached ours. */
function pointerReleased(view: Window): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const release = (): void => {
      listening.abort();
      setTimeout(resolve);
    };
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      view.addEventListener(type, release, { signal: listening.signal });
    }
  });
}
