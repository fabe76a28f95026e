export interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function within(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? part : part.querySelector(selector);
}

/** Foundry can find a focused element again only by its id or name, and keeps only the scrolling it was told of. */
export function readPartState(part: HTMLElement, scrollable: string[] = []): PartState {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const state: PartState = { scrollPositions: [] };
  if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
  else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
  for (const selector of scrollable) {
    const element = within(part, selector);
    if (element) state.scrollPositions?.push([selector, element.scrollTop, element.scrollLeft]);
  }
  return state;
}

export function restorePartState(part: HTMLElement, state: PartState): void {
  if (state.focus) within(part, state.focus)?.focus();
  for (const [selector, top, left] of state.scrollPositions ?? []) within(part, selector)?.scrollTo({ top, left });
}
