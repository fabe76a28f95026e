/** What actor and item sheets share about their forms. */
import { isInput } from "../foundry/elements";

export type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/**
 * Foundry rejects a whole update for one emptied name or number. This leaves such an input out, and shows its stored
 * value again. An input marked `data-optional` may be empty.
 */
export function dropEmptied(form: HTMLFormElement, values: Record<string, unknown>): void {
  for (const input of form.querySelectorAll<HTMLInputElement>("input[type=number], input[required]")) {
    if (input.value.trim() !== "" || "optional" in input.dataset) continue;
    delete values[input.name];
    input.value = input.defaultValue;
  }
}

/** A number that rounds or clamps to what is stored already makes no update, so nothing else redraws its input. */
export function showStored({ target }: Event, document: { _source: object }): void {
  if (!isInput(target) || target.type !== "number") return;
  const stored: unknown = foundry.utils.getProperty(document._source, target.name);
  if (typeof stored === "number") target.value = `${stored}`;
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Options for `selectOptions`. */
export function choices<Key extends string>(keys: readonly Key[], label: (key: Key) => string): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, label(key)]));
}

/** Foundry's `editImage` action wants the image itself as its target, and an image cannot take the keyboard's focus. */
export function editPortrait(_event: Event, button: HTMLElement): void {
  button.querySelector("img")?.click();
}
