import { bonusNumber } from "../rules/dice/bonus-chart";
import type { Chain } from "../rules/dice/check";

export interface BonusRollOptions extends Roll.Options {
  /** All that is added to the bonus number. Without it, the roll's total is that of its dice. */
  rating?: number;
}

/**
 * Two ten-sided dice read on the bonus chart. The terms keep their real faces, for Dice So Nice and for tooltips; the
 * total is worked out from them and from `options`, which is all that survives saving.
 */
export class BonusRoll extends Roll {
  static forRating(rating: number, openEnded: boolean): BonusRoll {
    const options: BonusRollOptions = { rating };
    return new this(openEnded ? "2d10x=10" : "2d10", {}, options);
  }

  /** Ruling 2. These dice only add to another roll's sum, so they have no bonus number of their own. */
  static forLifePoint(): BonusRoll {
    return new this("2d10x=10");
  }

  /** Each die's faces. Foundry lists the dice first, then a further one for each ten, in the order of those tens. */
  get chains(): Chain[] {
    return this.dice.flatMap((die) => {
      const chains: Chain[] = [];
      const awaiting: Chain[] = [];
      die.results.forEach(({ result, exploded }, index) => {
        const chain = (index >= (die.number ?? 0) && awaiting.shift()) || [];
        if (!chain.length) chains.push(chain);
        chain.push(result);
        if (exploded) awaiting.push(chain);
      });
      return chains;
    });
  }

  override get total(): number | undefined {
    const { rating } = this.options as BonusRollOptions;
    // Foundry's total is 0 before the dice are rolled, and that is not for the chart.
    const rolled = this.dice.length > 0 && this.dice.every((die) => die.results.length > 0);
    if (rating === undefined || !rolled) return super.total;
    return rating + bonusNumber(this.dice.reduce((sum, die) => sum + (die.total ?? 0), 0));
  }
}
