/** For tests, which have no schema to fill a trait in. */
import { BLANK_MODIFIER, type ItemModifier, type Trait, type TraitAction, type TraitChoice } from "./traits";

interface PartialTrait extends Partial<Omit<Trait, "choice" | "action" | "modifiers">> {
  choice?: Partial<TraitChoice>;
  action?: Partial<TraitAction>;
  modifiers?: Partial<ItemModifier>[];
}

/** Fills in what a compendium source leaves out, as the item's schema does. */
export function completeTrait(data: PartialTrait): Trait {
  const { key = "", column = 1, repeatable = false, chosen = [], suspended = false } = data;
  return {
    key,
    column,
    repeatable,
    chosen,
    suspended,
    choice: { kind: "", least: 1, most: 1, prompt: "", suggestions: [], ...data.choice },
    action: { kind: "", value: 0, rolls: "wits", ...data.action },
    modifiers: (data.modifiers ?? []).map((modifier) => ({ ...BLANK_MODIFIER, ...modifier })),
  };
}
