/** Reads the actors, tokens, skills and weapons that a macro names. */
import { list, text, wrong } from "../../../../core/macro-args";
import { isRecord } from "../../../../core/rules/same";
import { tokenAt } from "../../../../core/table/tokens";
import { skillAt } from "../../data/skills";
import { readCheck } from "../../rules/inline-roll";
import { actorOfToken, actorsAtHand, actorWithUuid } from "./actors";
import { vocabulary } from "./vocabulary";
import { describeWeapon, type WeaponDescription } from "./weapons";

type TokenDoc = TokenDocument.Implementation;

const UUID = /^(?:Actor|Scene|Compendium)\.[\w.-]+$/;

/** A token on the canvas, or its document. */
function asToken(value: unknown): TokenDoc | null {
  const token = (value as { document?: unknown } | null | undefined)?.document ?? value;
  return token instanceof TokenDocument ? token : null;
}

async function readNamedActor(value: unknown, name: string): Promise<Actor.Implementation> {
  if (value instanceof Actor) return value;
  if (typeof value === "string" && UUID.test(text(value, name))) return actorWithUuid(value);
  return actorOfToken(asToken(value) ?? wrong(name, "an actor, a token or the UUID of one", value));
}

/** Only null stands for the selected token: undefined is most often a search that found nobody. */
export async function readActor(value: unknown, name: string): Promise<Actor.Implementation> {
  return value === null ? actorsAtHand()[0] : readNamedActor(value, name);
}

export async function readActors(value: unknown): Promise<Actor.Implementation[]> {
  if (value === null) return actorsAtHand();
  const given = Array.isArray(value) || value instanceof Set ? list(value, "targets") : [value];
  if (!given.length) wrong("targets", "at least one actor or token", value);
  return [...new Set(await Promise.all(given.map((each) => readNamedActor(each, "targets"))))];
}

export function readTokens(value: unknown, name: string): TokenDoc[] {
  const read = (each: unknown): TokenDoc =>
    asToken(typeof each === "string" && UUID.test(text(each, name)) ? tokenAt(each) : each) ??
    wrong(name, "tokens or their UUIDs", each);
  return [...new Set(list(value, name).map(read))];
}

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
