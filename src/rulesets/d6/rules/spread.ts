/** The chance of each total that a pool's dice can show, by index. */
import { HOUSE_TABLE, type WildDice } from "./pool";

export type Spread = Float64Array;

const FACES = [1, 2, 3, 4, 5, 6];

/** Room for dice that roll again. What lies beyond is less likely than one in a million million. */
const TAIL = 160;

const TAKE_AWAY = HOUSE_TABLE.filter((mishap) => mishap === "takeAway").length / HOUSE_TABLE.length;

function addShifted(into: Spread, from: Spread, shift: number, weight: number): void {
  const end = Math.min(from.length, into.length - shift);
  for (let total = Math.max(-shift, 0); total < end; total++) {
    into[total + shift] = (into[total + shift] ?? 0) + (from[total] ?? 0) * weight;
  }
}

/** By the highest face allowed, and then by the number of dice. */
const plainSums: Spread[][] = [0, ...FACES].map(() => [Float64Array.of(1)]);

/** The sum of plain dice, counting only the throws in which none shows more than `highest`. */
function plainDice(count: number, highest: number): Spread {
  const sums = plainSums[highest] as Spread[];
  const known = sums[count];
  if (known) return known;
  const fewer = plainDice(count - 1, highest);
  const spread = new Float64Array(fewer.length + highest);
  for (let face = 1; face <= highest; face++) addShifted(spread, fewer, face, 1 / 6);
  sums.push(spread);
  return spread;
}

/** Adds one more die, which rolls again from the face `againFrom`. */
export function withDie(spread: Spread, againFrom: number): Spread {
  const next = new Float64Array(spread.length + TAIL);
  for (let face = 1; face < Math.min(againFrom, 7); face++) addShifted(next, spread, face, 1 / 6);
  for (let total = 0; total < next.length - 6; total++) {
    const again = (next[total] ?? 0) / 6;
    for (let face = againFrom; face <= 6; face++) next[total + face] = (next[total + face] ?? 0) + again;
  }
  return next;
}

export function spreadOfDice(dice: number, { againFrom, mishaps, bonus }: WildDice): Spread {
  const bonusFaces = bonus && dice > 1 ? FACES : [0];
  const plain = dice - (bonusFaces.length > 1 ? 2 : 1);
  const upTo = [0, ...FACES].map((highest) => plainDice(plain, highest));
  // By how many Wild Dice have yet to roll again.
  const waiting: Spread[] = Array.from({ length: bonus ? 3 : 2 }, () => new Float64Array(dice * 6 + 1));

  for (const wild of FACES) {
    for (const second of bonusFaces) {
      const wildAgain = wild >= (againFrom ?? Infinity);
      const secondAgain = second === 6 && (bonus === "always" || !wildAgain);
      const into = waiting[Number(wildAgain) + Number(secondAgain)] as Spread;
      const chance = 1 / 6 / bonusFaces.length;
      const lost = wild === 1 && mishaps ? chance * TAKE_AWAY : 0;
      addShifted(into, upTo[6] as Spread, wild + second, chance - lost);
      // The throws whose highest plain die is `highest` are those up to it, less those up to the one before.
      for (const [highest, spread] of lost ? upTo.entries() : []) {
        const shift = second - Math.max(highest, second);
        addShifted(into, spread, shift, lost);
        if (highest) addShifted(into, upTo[highest - 1] as Spread, shift, -lost);
      }
    }
  }
  return waiting.reduceRight((later, sooner) => {
    const spread = withDie(later, againFrom ?? Infinity);
    addShifted(spread, sooner, 0, 1);
    return spread;
  });
}
