/** Advantages that a flaw has put out of action for a while. */

export interface Lapse {
  /** The id of the advantage. */
  item: string;
  since: number;
  seconds: number;
}

function endOf({ since, seconds }: Lapse): number {
  return since + seconds;
}

/** An advantage that fails again while it is out comes back at the later of the two times. */
export function withLapse(lapses: readonly Lapse[], added: Lapse): Lapse[] {
  if (lapses.some((lapse) => lapse.item === added.item && endOf(lapse) >= endOf(added))) return [...lapses];
  return [...lapses.filter(({ item }) => item !== added.item), added];
}

/** Those that have not ended. As with any timer, one that the clock was turned back past starts again. */
export function lapsesAt(lapses: readonly Lapse[], time: number): Lapse[] {
  return lapses
    .filter((lapse) => time < endOf(lapse))
    .map((lapse) => ({ ...lapse, since: Math.min(lapse.since, time) }));
}
