export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Objects merge key by key; anything else, arrays included, is replaced whole, as in Foundry. */
export function merge(base: Data, changes: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = merged[key];
    merged[key] = isData(old) && isData(value) ? merge(old, value) : value;
  }
  return merged;
}
