import type { Data } from "../../protocol";
import type { ActiveEffect, Actor } from "../common/classes";
import { Hooks } from "../common/hooks";
import { getProperty, setProperty } from "../common/objects";
import { isV14 } from "../common/release";
import { DataModel } from "../data/data-model";
import type { DataField } from "../data/fields";

/** v14's names, in the order of v13's mode numbers. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface EffectChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: Math.min,
  upgrade: Math.max,
};

function typeOf(change: EffectChange): string {
  return change.type ?? CHANGE_TYPES[change.mode ?? 2] ?? "custom";
}

function priorityOf(change: EffectChange): number {
  return change.priority ?? CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add")) * 10;
}

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function combine(type: string, current: unknown, value: unknown): unknown {
  if (typeof current === "number") {
    const delta = Number(value) || 0;
    return type === "override" ? delta : ARITHMETIC[type]?.(current, delta);
  }
  const delta = typeof current === "string" ? String(value) : parseOrKeep(value);
  if (type === "override" || current === undefined || current === null) return delta;
  if (typeof current === "boolean") return ["add", "upgrade"].includes(type) ? current || !!delta : current && !!delta;
  if (type !== "add") return undefined;
  if (typeof current === "string") return current + String(value);
  return Array.isArray(current) || current instanceof Set ? [...(current as unknown[]), delta].flat() : undefined;
}

function fieldFor(actor: Actor, key: string): DataField | undefined {
  if (!key.startsWith("system.")) return actor.schema.getField(key);
  return actor.system instanceof DataModel ? actor.system.schema.getField(key.slice("system.".length)) : undefined;
}

/** Apply the effects' changes in priority order. A value that has a field is cleaned, and so clamped, by it. */
export function applyEffectChanges(actor: Actor, effects: ActiveEffect[], phase?: string): Data {
  const changes = effects
    .flatMap((effect) => (getProperty(effect, isV14() ? "system.changes" : "changes") ?? []) as EffectChange[])
    .filter((change) => change.key && (!isV14() || (change.phase ?? "initial") === phase))
    .sort((a, b) => priorityOf(a) - priorityOf(b));
  const overrides: Data = {};
  for (const change of changes) {
    const current = getProperty(actor, change.key);
    if (typeOf(change) === "custom") {
      Hooks.call("applyActiveEffect", actor, change, current, change.value, overrides);
      continue;
    }
    const field = fieldFor(actor, change.key);
    const combined = combine(typeOf(change), current, change.value);
    const value = field ? field.clean(combined) : combined;
    if (combined === undefined || field?.validate(value)) continue;
    overrides[change.key] = field ? field.initialize(value, actor) : value;
    setProperty(actor, change.key, overrides[change.key]);
  }
  return overrides;
}
