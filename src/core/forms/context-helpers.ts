/** Small helpers for the contexts of sheets and dialogs. */
export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Options for `selectOptions`. */
export function choices<Key extends string>(keys: readonly Key[], label: (key: Key) => string): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, label(key)]));
}
