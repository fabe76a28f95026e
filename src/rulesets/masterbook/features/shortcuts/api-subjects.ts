/** Reads the skills and weapons that a macro names. */
import { text, wrong } from "../../../../core/foundry/macro-args";
import { isRecord } from "../../../../core/rules/same";
import { skillAt } from "../../data/skills";
import { readCheck } from "../../rules/inline-roll";
import { vocabulary } from "./vocabulary";
import { describeWeapon, type WeaponDescription } from "./weapons";

/** A key comes before a name, so that a saved macro means the same skill whatever the GM renames. */
export function readSubject(value: unknown): string {
  const typed = text(value, "skill");
  if (skillAt(typed)) return typed;
  const check = readCheck(typed, vocabulary());
  if ("key" in check && check.dn === undefined) return check.key;
  return wrong("skill", "the key or the name of a skill or an attribute", value);
}

export function readWeapon(value: unknown): WeaponDescription {
  if (value instanceof Item) return describeWeapon(value.id ?? "", value.name, value);
  if (typeof value === "string" && value) return describeWeapon(text(value, "weapon"), value);
  if (!isRecord(value) || typeof value.id !== "string") return wrong("weapon", "an item, or its id or name", value);
  const { id, name = "", origin = "" } = value;
  return { id, name: String(name), origin: String(origin) };
}
