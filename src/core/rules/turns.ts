/**
 * Whose turns have begun in a round, in the order that they did; the last has the turn now. Foundry keeps only a place
 * in the order, which no longer tells who has had a turn once the order has changed.
 */
export type Turns = readonly string[];

/** The marker was put on `holder`. That takes back the turns since theirs, or else passes over anyone above them. */
export function movedTo(turns: Turns, order: readonly string[], holder: string | undefined): Turns {
  if (holder === undefined) return [];
  if (turns.includes(holder)) return turns.slice(0, turns.indexOf(holder) + 1);
  return [...turns, ...waiting(turns, order.slice(0, order.indexOf(holder))), holder];
}

/** The holder's turn had not really begun, and goes to another who is waiting. */
export function handedTo(turns: Turns, holder: string): Turns {
  return [...turns.slice(0, -1).filter((id) => id !== holder), holder];
}

export function waiting(turns: Turns, order: readonly string[]): string[] {
  const begun = new Set(turns);
  return order.filter((id) => !begun.has(id));
}

/** Whether the marker's place says all that `turns` does. */
export function followsOrder(turns: Turns, order: readonly string[]): boolean {
  return turns.every((id, index) => order[index] === id);
}
