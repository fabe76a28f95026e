import type { Data, Source } from "../../protocol";
import { applyChanges } from "./changes";
import { deepClone } from "./objects";

/** An unlinked token's actor. Its own items and effects stand in whole for the base actor's; a tombstone hides one. */
export function applyDelta(base: Data, delta: Data): Data {
  const { items, effects, ...fields } = delta;
  const overrides = Object.entries(fields).filter(([key, value]) => key !== "_id" && value !== null);
  const actor = applyChanges(deepClone(base), Object.fromEntries(overrides));
  actor.items = overlay(actor.items, items);
  actor.effects = overlay(actor.effects, effects);
  return actor;
}

function overlay(base: unknown, own: unknown): Source[] {
  const all = [...((base ?? []) as Source[]), ...deepClone((own ?? []) as Source[])];
  return [...new Map(all.map((child) => [child._id, child])).values()].filter((child) => !child._tombstone);
}
