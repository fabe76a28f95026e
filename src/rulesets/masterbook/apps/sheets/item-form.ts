/** Turns what an item sheet's form holds into what its item stores. */
import type { MasterBookItem } from "../../data/items";
import { TraitModel } from "../../data/traits";
import { editedModifier } from "../../rules/modifier-editing";
import type { ItemModifier, TraitChoice } from "../../rules/traits";

export interface ItemForm {
  /** By index. */
  modifiers?: Record<number, Partial<ItemModifier>>;
  choice?: Partial<Omit<TraitChoice, "suggestions">> & { suggestions?: string };
}

export function choiceKindOf(item: MasterBookItem): TraitChoice["kind"] {
  return item instanceof TraitModel ? item.choice.kind : "";
}

export function readItemForm(item: MasterBookItem, form: ItemForm): object {
  const kind = choiceKindOf(item);
  const modifiers = item.modifiers.map((before, index) => editedModifier(before, form.modifiers?.[index] ?? {}, kind));
  if (!form.choice) return { ...form, modifiers };

  const { suggestions, ...choice } = form.choice;
  // An answer to one kind of question is no answer to another.
  if (choice.kind !== kind) return { ...form, modifiers, chosen: [], choice: { ...choice, least: 1, most: 1 } };
  if (suggestions === undefined) return { ...form, modifiers };
  const listed = suggestions.split(/[,;]/).flatMap((suggestion) => suggestion.trim() || []);
  return { ...form, modifiers, choice: { ...choice, suggestions: listed } };
}
