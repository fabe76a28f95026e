/** What travels from a sheet to the hotbar. */
import { SYSTEM_ID } from "../../../../core/foundry/names";
import type { Attack } from "../../data/attacks";
import { WeaponModel } from "../../data/items";

/** `actor` is a UUID, `key` a skill's or an attribute's, and `source` an attack's. */
export type Shortcut = { actor: string } & ({ key: string } | { source: string; use?: Attack["use"] });

interface DragData {
  type?: string;
  uuid?: string;
  masterbookShortcut?: Shortcut;
}

/** Null unless the element is, or holds, a button that rolls. A weapon is still an item to whatever else it lands on. */
export function shortcutDragData(actor: Actor.Implementation, dragged: HTMLElement): DragData | null {
  const rolls = "[data-action=roll], [data-action=attack]";
  const button = dragged.matches(rolls) ? dragged : dragged.querySelector<HTMLElement>(rolls);
  if (!button) return null;
  const { key, source = "", use } = button.dataset;
  const rolled = key ? { key } : ({ source, use: use === "ranged" ? "ranged" : "melee" } as const);
  const item = actor.items.get(source)?.toDragData() as DragData | undefined;
  return { type: `${SYSTEM_ID}.shortcut`, ...item, masterbookShortcut: { actor: actor.uuid, ...rolled } };
}

/** A weapon from an actor's list of gear is one too. */
export function droppedShortcut(dropped: object): Shortcut | null {
  const { type, uuid, masterbookShortcut } = dropped as DragData;
  if (masterbookShortcut) return masterbookShortcut;
  const item: unknown = type === "Item" && uuid ? fromUuidSync(uuid, { strict: false }) : null;
  if (!(item instanceof Item) || !item.actor || !((item.system as unknown) instanceof WeaponModel)) return null;
  return { actor: item.actor.uuid, source: item.id ?? "" };
}
