/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Mulberry32: small, quick and even enough for dice. The same seed always gives the same numbers. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function rollDie(random: Random, openEnded: boolean): number {
  const face = Math.floor(random() * 10) + 1;
  return face === 10 && openEnded ? face + rollDie(random, openEnded) : face;
}

export function rollDiceTotal(random: Random, openEnded: boolean): number {
  return rollDie(random, openEnded) + rollDie(random, openEnded);
}
