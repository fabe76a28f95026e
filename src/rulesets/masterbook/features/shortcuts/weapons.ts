/** Finds one actor's copy of a weapon that may have come from another's sheet. */
import { Refusal } from "../../../../core/foundry/refusal";
import { fold } from "../../../../core/rules/text";
import { nameOf } from "../../../../core/world/actors";
import type { MasterBookActor } from "../../data/actor";
import { attacksOf } from "../../data/attacks";

/** Saved in hotbar macros, so its keys never change. */
export interface WeaponDescription {
  id: string;
  name: string;
  /** The UUID of the compendium entry that it was made from, or "". */
  origin: string;
}

function originOf(item: Item.Implementation | undefined): string {
  return (item?.pack && !item.actor ? item.uuid : item?._stats.compendiumSource) ?? "";
}

export function describeWeapon(id: string, name: string, item?: Item.Implementation): WeaponDescription {
  return { id, name, origin: originOf(item) };
}

/** Gives the attack's `source`. */
export function findWeapon(actor: MasterBookActor, { id, name, origin }: WeaponDescription): string {
  const attacks = attacksOf(actor);
  const folded = fold(name);
  const attack =
    attacks.find(({ source }) => source === id) ??
    attacks.find(({ weapon }) => weapon.name === name) ??
    attacks.find(({ weapon }) => folded && fold(weapon.name) === folded) ??
    attacks.find(({ source }) => origin && originOf(actor.parent.items.get(source)) === origin);
  if (!attack) throw new Refusal("MBEZ.Shortcut.NoWeapon", { name: nameOf(actor.parent), weapon: name || id });
  return attack.source;
}
