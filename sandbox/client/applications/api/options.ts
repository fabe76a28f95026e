import { isPlainObject } from "../../common/objects";
import type { Context } from "./types";

/** Lays one set of options over another as ApplicationV2 does: arrays join, objects merge, the rest is replaced. */
export function mergeOptions(base: Context, added: object): Context {
  const merged = { ...base };
  for (const [key, value] of Object.entries(added) as [string, unknown][]) {
    const earlier = merged[key];
    if (Array.isArray(value)) merged[key] = Array.isArray(earlier) ? earlier.concat(value) : value.slice();
    else if (isPlainObject(value)) merged[key] = mergeOptions(isPlainObject(earlier) ? earlier : {}, value);
    else merged[key] = value;
  }
  return merged;
}
