function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)));
  });
}

/** Compares as JSON, in any key order. */
export function same(actual: unknown, expected: unknown, what: string): void {
  const [found, wanted] = [canonical(actual), canonical(expected)];
  if (found !== wanted) throw new Error(`${what}: expected ${wanted}, found ${found}`);
}

export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`${what} is missing`);
  return value;
}

export async function fails(attempt: () => unknown, what: string): Promise<void> {
  try {
    await attempt();
  } catch {
    return;
  }
  throw new Error(`${what}: expected an error`);
}

/** For what Foundry does after a write has resolved. */
export async function eventually(isDone: () => boolean, what: string): Promise<void> {
  for (let attempt = 0; attempt < 100 && !isDone(); attempt++) await new Promise((wake) => setTimeout(wake, 50));
  if (!isDone()) throw new Error(`${what} never happened`);
}

export function read(object: object | null | undefined, path: string): unknown {
  return foundry.utils.getProperty(present(object, `The holder of ${path}`), path);
}
