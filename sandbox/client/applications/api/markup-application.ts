import type { Markup } from "../markup";
import { ApplicationV2 } from "./application";
import { readPartState, restorePartState } from "./part-state";

export function replaceMarkup(content: HTMLElement, markup: Markup): void {
  const state = readPartState(content, ["", ".scrollable"]);
  content.innerHTML = markup.source;
  restorePartState(content, state);
}

/** The base of the table's own panels, which write their markup in code and so need no template files. */
export abstract class MarkupApplication extends ApplicationV2 {
  protected abstract override _renderHTML(): Markup | Promise<Markup>;

  protected override _replaceHTML(result: Markup, content: HTMLElement): void {
    replaceMarkup(content, result);
  }
}
