/** Rolls for macros. Each gives its card, or null when the user closed the dialog or the roll was refused. */
type Calls = typeof import("./api-calls");

function onDemand(name: keyof Calls): Calls[keyof Calls] {
  return async (who, what, options) => (await import("./api-calls"))[name](who, what, options);
}

export const roll = onDemand("roll");
export const attack = onDemand("attack");
