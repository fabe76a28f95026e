import { OWNERSHIP } from "../client/common/constants";
import { applyDelta } from "../client/common/delta";
import { embeddedField } from "../client/common/hierarchy";
import { ownershipLevel } from "../client/common/permissions";
import type { Data, Source, World } from "../protocol";

export interface Located {
  documentName: string;
  source: Source;
  parent: Located | null;
}

export interface Place {
  parent: Located | null;
  /** The list that a write changes. */
  siblings: Source[];
  /** Set when the list is, or lies inside, a working copy of an unlinked token's actor. */
  synthetic?: { uuid: string; token: Source; actor: Source };
}

function byId(list: unknown, id: unknown): Source | undefined {
  return (list as Source[] | undefined)?.find(({ _id }) => _id === id);
}

export function actorOf(world: World, token: Source): Source | undefined {
  const base = byId(world.Actor, token.actorId);
  return base && !token.actorLink ? (applyDelta(base, (token.delta ?? {}) as Data) as Source) : base;
}

function enter(world: World, parent: Located | null, documentName: string): Place {
  if (parent?.documentName === "Token" && documentName === "Actor") {
    const { source: token } = parent;
    const actor = token.actorLink ? undefined : actorOf(world, token);
    if (!actor) throw new Error(`Token "${token._id}" has no actor of its own.`);
    const uuid = `Scene.${parent.parent?.source._id}.Token.${token._id}`;
    return { parent, siblings: [actor], synthetic: { uuid, token, actor } };
  }
  const siblings = parent
    ? (parent.source[embeddedField(parent.documentName, documentName)] ??= [])
    : world[documentName];
  if (!Array.isArray(siblings)) throw new Error(`A world holds no documents called "${documentName}".`);
  return { parent, siblings: siblings as Source[] };
}

export function stored({ siblings }: Place, documentName: string, id: unknown): Source {
  const source = byId(siblings, id);
  if (!source) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return source;
}

export function locate(world: World, parentUuid: string | null, documentName: string): Place {
  const path = [...(parentUuid?.split(".") ?? []), documentName];
  let place = enter(world, null, path[0] as string);
  for (let step = 0; step < path.length - 1; step += 2) {
    const [name = "", id, childName = ""] = path.slice(step);
    const parent = { documentName: name, source: stored(place, name, id), parent: place.parent };
    place = { synthetic: place.synthetic, ...enter(world, parent, childName) };
  }
  return place;
}

export function owns(world: World, userId: string, { documentName, source, parent }: Located): boolean {
  const ownsDirectly = (doc?: Source): boolean => !!doc && ownershipLevel(doc, userId) >= OWNERSHIP.OWNER;
  if (documentName === "Token") return !source.actorId || ownsDirectly(actorOf(world, source));
  if (documentName === "Combatant") {
    const token = byId(byId(world.Scene, source.sceneId ?? parent?.source.scene)?.tokens, source.tokenId);
    return ownsDirectly(token ? actorOf(world, token) : byId(world.Actor, source.actorId));
  }
  if (parent && documentName !== "Actor") return owns(world, userId, parent);
  return source.author === userId || ownsDirectly(source);
}
