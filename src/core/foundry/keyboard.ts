/**
 * Foundry takes Tab to cycle tokens and Space to pause, unless the focus is in an input or on a form's button. That
 * would strand the keyboard on a card, so whatever of ours it reaches claims the keys. A mouse click claims nothing.
 */
import { SCOPE } from "./names";
import { onDetachedWindow } from "./versions";

function claimKeysIn({ document }: Window): void {
  document.addEventListener("focusin", ({ target }) => {
    const focused = target as HTMLElement;
    if (!focused.closest(`.${SCOPE}`) || !focused.matches(":focus-visible:not([data-keyboard-focus])")) return;
    focused.dataset.keyboardFocus = "true";
    focused.addEventListener("blur", () => delete focused.dataset.keyboardFocus, { once: true });
  });
  document.addEventListener("keydown", closeDialog);
}

/** Foundry's own Escape does nothing while the focus is in a form. */
function closeDialog(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.isComposing) return;
  const dialog = (event.target as Element).closest(".mbez-dialog");
  if (!dialog) return;
  event.stopPropagation();
  void foundry.applications.instances.get(dialog.id)?.close({ animate: false });
}

export function claimKeys(): void {
  claimKeysIn(window);
  onDetachedWindow(claimKeysIn);
}
