import type { Data } from "../../protocol";
import { isPlainObject } from "./objects";
import { deprecated } from "./problems";
import { isV14 } from "./release";

/* v13 spells deletion and replacement in the key (`-=key`, `==key`) and v14 in the value. The wire uses keys. */

export class DataFieldOperator {
  constructor(readonly value?: unknown) {}
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(value: unknown): unknown {
    return value instanceof ForcedReplacement ? value.value : value;
  }
}

export function splitKey(key: string): { operator: "-=" | "==" | null; name: string } {
  const prefix = key.slice(0, 2);
  return prefix === "-=" || prefix === "==" ? { operator: prefix, name: key.slice(2) } : { operator: null, name: key };
}

function mapEntries(changes: Data, convert: (key: string, value: unknown) => [string, unknown] | null): Data {
  const descend = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(descend);
    return isPlainObject(value) ? mapEntries(value, convert) : value;
  };
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => convert(key, value) ?? [key, descend(value)]),
  );
}

/** From what a caller wrote in the running generation. */
export function toKeyForm(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    const { operator } = splitKey(key);
    if (operator && isV14()) deprecated(`The key "${key}"`, "_del or _replace");
    if (operator === "-=" && value !== null) throw new Error(`The deletion key "${key}" needs the value null.`);
    return null;
  });
}

/** To what a caller in the running generation expects to read. */
export function fromKeyForm(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    const { operator, name } = splitKey(key);
    if (!operator || !isV14()) return null;
    return [name, operator === "-=" ? new ForcedDeletion() : new ForcedReplacement(value)];
  });
}
