import { type Die, fateDice, sidesOf } from "../rules/pool";

/** A pool of d6 and d3, summed. */
export class PlusRoll extends Roll {
  static forPool(steps: number, plus = 0): PlusRoll {
    return this.#of(sidesOf(steps), plus);
  }

  /** The second roll of those that match; null when none do. */
  static forFate(dice: readonly Die[]): PlusRoll | null {
    const sides = fateDice(dice).map((die) => die.sides);
    return sides.length ? this.#of(sides) : null;
  }

  static #of(sides: readonly number[], plus = 0): PlusRoll {
    const terms = [...new Set(sides)].map((size) => `${sides.filter((each) => each === size).length}d${size}`);
    const modifier = plus ? ` ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}` : "";
    return new PlusRoll(terms.join(" + ") + modifier);
  }

  /** Rolls, and gives the dice as cards store them. `byHand` lets a user who enters their own dice do so. */
  async throw(byHand = false): Promise<Die[]> {
    await this.evaluate({ allowInteractive: byHand });
    return this.dice.flatMap(({ faces, results }) =>
      results.map(({ result }) => ({ sides: faces ?? 6, face: result })),
    );
  }
}
