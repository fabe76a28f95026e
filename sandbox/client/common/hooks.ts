import { reportError } from "./problems";

type Listener = (...args: never[]) => unknown;

interface Registration {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let nextId = 1;

function run(entry: Registration, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    const result: unknown = Reflect.apply(entry.fn, undefined, args);
    if (result instanceof Promise) result.catch((error: unknown) => reportError(`Hook ${entry.hook}`, error));
    return result;
  } catch (error) {
    reportError(`Hook ${entry.hook}`, error);
    return undefined;
  }
}

/** Listeners are never awaited, and one that throws does not stop the others. */
export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    const id = nextId++;
    events[hook] = [...(events[hook] ?? []), { hook, id, fn, once }];
    return id;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: Listener | number): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },

  /** Stops at the first listener that returns `false`. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },

  onError(location: string, error: Error): void {
    reportError(location, error);
  },
};
