/** Exact odds. A spread gives the chance of each total, by index. */
import { DIE } from "./die-code";
import { diceIn, HOUSE_TABLE, type Pool, pipsOf, wildDice, type WildDice } from "./pool";

type Spread = Float64Array;

const FACES = [1, 2, 3, 4, 5, 6];

/** Room for dice that roll again. What lies beyond is less likely than a float can tell from nothing. */
const TAIL = 220;

const TAKE_AWAY = HOUSE_TABLE.filter((mishap) => mishap === "takeAway").length / HOUSE_TABLE.length;

function addShifted(into: Spread, from: Spread, shift: number, weight: number): void {
  const end = Math.min(from.length, into.length - shift);
  for (let total = Math.max(-shift, 0); total < end; total++) {
    into[total + shift] = (into[total + shift] ?? 0) + (from[total] ?? 0) * weight;
  }
}

/** By the highest face, then by the number of dice. */
const plainSpreads: Spread[][] = [];

/** The sum of plain dice, counting only the throws in which none shows more than `highest`. */
function plainDice(count: number, highest: number): Spread {
  const spreads = (plainSpreads[highest] ??= [Float64Array.of(1)]);
  while (spreads.length <= count) {
    const spread = spreads.at(-1) as Spread;
    const next = new Float64Array(spread.length + highest);
    for (let face = 1; face <= highest; face++) addShifted(next, spread, face, 1 / 6);
    spreads.push(next);
  }
  return spreads[count] as Spread;
}

/** Adds one more die, which rolls again from the face `againFrom`. */
function withDie(spread: Spread, againFrom: number): Spread {
  const next = new Float64Array(spread.length);
  for (let total = 1; total < next.length; total++) {
    let chance = 0;
    for (let face = 1; face <= Math.min(total, 6); face++)
      chance += (face < againFrom ? spread : next)[total - face] ?? 0;
    next[total] = chance / 6;
  }
  return next;
}

function spreadOfDice(dice: number, { againFrom, mishaps, bonus }: WildDice): Spread {
  const bonusFaces = bonus && dice > 1 ? FACES : [0];
  const plain = dice - (bonusFaces.length > 1 ? 2 : 1);
  const upTo = [0, ...FACES].map((highest) => plainDice(plain, highest));
  // By how many Wild Dice have yet to roll again.
  const waiting = [0, 1, 2].map(() => new Float64Array(dice * 6 + TAIL));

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
    addShifted(sooner, withDie(later, againFrom ?? Infinity), 0, 1);
    return sooner;
  });
}

/** A pool's dice, without its pips. */
interface Dice {
  spread: Spread;
  /** The chance of rolling this total or more. */
  atLeast(total: number): number;
}

/** Summing from the top keeps an impossible total at exactly 0. */
function withTails(spread: Spread): Dice {
  const tails = spread.slice();
  for (let total = tails.length - 2; total >= 0; total--) tails[total] = (tails[total] ?? 0) + (tails[total + 1] ?? 0);
  const lowest = spread.findIndex((chance) => chance > 0);
  return { spread, atLeast: (total) => (total <= lowest ? 1 : Math.min(tails[total] ?? 0, 1 - Number.EPSILON)) };
}

const known = new Map<string, Dice>();

function diceOf(pool: Pool, points = 0): Dice {
  const key = `${diceIn(pool)} ${pool.up} ${pool.stymied} ${points}`;
  const work = (): Spread =>
    points
      ? withDie(diceOf(pool, points - 1).spread, pool.stymied ? Infinity : 6)
      : spreadOfDice(diceIn(pool), wildDice(pool));
  const dice = known.get(key) ?? withTails(work());
  known.set(key, dice);
  return dice;
}

function oddPips(pool: Pool): number {
  return pipsOf(pool) % DIE;
}

/** The chance of meeting a difficulty, with so many Character Points. */
export function chanceOf(pool: Pool, difficulty: number, points = 0): number {
  return diceOf(pool, points).atLeast(difficulty - oddPips(pool));
}

/** The chance of beating another roll by `margin` or more. */
export function chanceAgainst(pool: Pool, other: Pool, margin = 0, points = 0): number {
  const [own, { spread }] = [diceOf(pool, points), diceOf(other)];
  const lead = margin + oddPips(other) - oddPips(pool);
  let chance = 0;
  for (let total = 0; total < spread.length; total++) chance += (spread[total] ?? 0) * own.atLeast(total + lead);
  return chance;
}

/** The fewest result points of damage that wound. */
const WOUND = 4;

/** Rarer attack totals than this cannot move a percentage that anyone reads. */
const NEGLIGIBLE = 1e-12;

export interface Attack {
  pool: Pool;
  difficulty: number;
  damage(resultPoints: number): Pool;
  resistance: Pool;
}

/** The chance of a hit that wounds or worse, with so many Character Points on the attack roll. */
export function chanceToWound(attack: Attack, points = 0): number {
  const byCode = new Map<number, number>();
  const needed = attack.difficulty - oddPips(attack.pool);
  return diceOf(attack.pool, points).spread.reduce((sum, chance, total) => {
    if (total < needed || chance < NEGLIGIBLE) return sum;
    const damage = attack.damage(total - needed);
    const wounds = byCode.get(pipsOf(damage)) ?? chanceAgainst(damage, attack.resistance, WOUND);
    byCode.set(pipsOf(damage), wounds);
    return sum + chance * wounds;
  }, 0);
}
