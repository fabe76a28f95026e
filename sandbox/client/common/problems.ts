export interface Problem {
  kind: "deprecation" | "missing" | "error";
  message: string;
}

/** Everything that should fail a test, even where Foundry would only have logged it and carried on. */
export const problems: Problem[] = [];

export function reportProblem(kind: Problem["kind"], message: string): void {
  problems.push({ kind, message });
  console.error(`Practice table (${kind}): ${message}`);
}

export function reportError(where: string, error: unknown): void {
  reportProblem("error", `${where}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}

export function deprecated(name: string, instead: string): void {
  reportProblem("deprecation", `${name} is deprecated. Use ${instead}.`);
}

export function missing(name: string): never {
  const message = `The practice table has no ${name}.`;
  reportProblem("missing", message);
  throw new Error(message);
}

/** Names that promises, JSON, Handlebars and test tools probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "asymmetricMatch", "$$typeof"]);

/** Wrap a namespace so that reading a member which the table lacks throws by name. */
export function strict<T extends object>(name: string, members: T, optional: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      return PROBES.has(key) || optional.includes(key) ? undefined : missing(`${name}.${key}`);
    },
  });
}
