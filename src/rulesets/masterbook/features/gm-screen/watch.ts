const DOCUMENTS = ["Actor", "Item", "ActiveEffect"];
const HOOKS = ["create", "update", "delete"].flatMap((change) => DOCUMENTS.map((name) => change + name));

// The types want each hook named one by one.
type Listening = Record<"on" | "off", (hook: string, listener: () => void) => unknown>;

/** Calls the listener whenever an actor's numbers may have changed. Gives the function that stops it. */
export function onActorsChanged(listener: () => void): () => void {
  const hooks = Hooks as unknown as Listening;
  for (const hook of HOOKS) hooks.on(hook, listener);
  return () => {
    for (const hook of HOOKS) hooks.off(hook, listener);
  };
}
