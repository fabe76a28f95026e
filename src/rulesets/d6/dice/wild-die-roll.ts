import { DIE } from "../rules/die-code";
import { type Chain, diceIn, type Faces, pipsOf, type Pool, totalOf, wildDice } from "../rules/pool";

interface WildDieOptions extends Roll.Options {
  /** Without it, the roll is an ordinary one. */
  pool?: Pool;
  /** The dice that the first faces called for, which a formula cannot ask for. */
  house?: number;
  bonusAgain?: Chain;
}

function facesOf(die: { results: { result: number }[] } | undefined): number[] {
  return die?.results.map(({ result }) => result) ?? [];
}

/** Rolls one term that waits for nobody. */
export async function rollFaces(formula: string, showDice?: (roll: Roll) => void): Promise<number[]> {
  const roll = new Roll(formula);
  await roll.evaluate({ allowInteractive: false });
  showDice?.(roll);
  return facesOf(roll.dice[0]);
}

/**
 * A pool with its Wild Die first. The terms keep their real faces, for Dice So Nice and for tooltips; the total is
 * worked out from them and from `options`, which is all that survives saving.
 */
export class WildDieRoll extends Roll {
  static forPool({ code, adjustment, up, stymied }: Pool): WildDieRoll {
    const pool = { code, adjustment, up, stymied };
    const { againFrom, bonus } = wildDice(pool);
    const terms = [againFrom ? `1d6x>=${againFrom}` : "1d6"];
    if (bonus && diceIn(pool) > 1) terms.push(bonus === "always" ? "1d6x" : "1d6");
    if (diceIn(pool) > terms.length) terms.push(`${diceIn(pool) - terms.length}d6`);
    if (pipsOf(pool) % DIE) terms.push(`${pipsOf(pool) % DIE}`);
    const options: WildDieOptions = { pool };
    return new this(terms.join(" + "), {}, options);
  }

  get faces(): Faces {
    const { pool, house = 0, bonusAgain = [] } = this.options as WildDieOptions;
    const [wild = [], ...others] = this.dice.map(facesOf);
    const bonus = (pool && wildDice(pool).bonus && others.shift()) || [];
    return { wild, bonus: [...bonus, ...bonusAgain], plain: others.flat(), house, points: [] };
  }

  override async evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(options);
    const own = this.options as WildDieOptions;
    if (!own.pool) return evaluated;
    const { mishaps, bonus } = wildDice(own.pool);
    const { wild, bonus: second } = this.faces;
    // A reroll starts with the options of the roll before, so both are always set.
    own.bonusAgain = bonus === "instead" && second[0] === 6 && wild.length === 1 ? await rollFaces("1d6x") : [];
    own.house = (mishaps && wild[0] === 1 && (await rollFaces("1d6"))[0]) || 0;
    return evaluated;
  }

  override get total(): number | undefined {
    const { pool } = this.options as WildDieOptions;
    const { faces } = this;
    return pool && faces.wild.length ? totalOf({ ...pool, ...faces }) : super.total;
  }
}
