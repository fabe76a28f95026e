/** Foundry shows a tooltip on hover only. This shows it to the keyboard too. */
export function showTooltipsOnFocus(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    const focused = event.target as HTMLElement;
    if (focused.matches("[data-tooltip-text]:focus-visible")) game.tooltip.activate(focused);
  });
  root.addEventListener("focusout", (event) => {
    if (game.tooltip.element === event.target) game.tooltip.deactivate();
  });
}
