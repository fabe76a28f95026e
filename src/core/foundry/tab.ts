/** This browser tab. A user may have several, and Foundry runs every hook in each of them. */
export const TAB = { id: foundry.utils.randomID(), openedAt: Date.now() };

/** Marks an operation's options, which Foundry hands to every client, as coming from this tab. */
export function markAsOurs(options: object): void {
  Object.assign(options, { masterbookTab: TAB.id });
}

export function isOurs(options: object): boolean {
  return "masterbookTab" in options && options.masterbookTab === TAB.id;
}
