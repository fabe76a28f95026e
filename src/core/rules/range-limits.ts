/** A weapon's range limits, nearest band first. A band that the weapon lacks has the limit of the one before. */

export function neverFalling(limits: readonly number[]): number[] {
  return limits.map((_, index) => Math.max(...limits.slice(0, index + 1)));
}

/**
 * The limits once one is set, or null if it falls short of a nearer one. Farther limits rise to meet it, so that they
 * can be typed one after another. 0 means that the weapon lacks the band.
 */
export function withLimit(limits: readonly number[], index: number, metres: number): number[] | null {
  if (metres > 0 && limits.slice(0, index).some((nearer) => nearer > metres)) return null;
  return neverFalling(limits.with(index, Math.max(0, metres)));
}
