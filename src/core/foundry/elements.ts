/** In place of `instanceof`, which fails in a window that Foundry v14 has detached: that has element classes of its own. */
export function isInput(target: EventTarget | null | undefined): target is HTMLInputElement {
  return (target as Element | null | undefined)?.localName === "input";
}
