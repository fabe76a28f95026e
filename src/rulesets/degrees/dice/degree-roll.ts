import { type Group, resultOf, type Thrown } from "../rules/throw";

export interface DegreeRollOptions extends Roll.Options {
  /** One for each dice term. Without them, the roll's total is that of its dice. */
  groups?: Group[];
}

/** All the pools of one action. The terms keep their real faces; the total is the result that the rules read. */
export class DegreeRoll extends Roll {
  static of(groups: Group[]): DegreeRoll {
    const options: DegreeRollOptions = { groups };
    return new this(groups.map(({ count, faces }) => `${count}d${faces}`).join(" + ") || "0", {}, options);
  }

  get thrown(): Thrown[] {
    const { groups = [] } = this.options as DegreeRollOptions;
    return groups.map((group, index) => ({
      ...group,
      results: this.dice[index]?.results.map(({ result }) => result) ?? [],
    }));
  }

  override get total(): number | undefined {
    const { thrown } = this;
    return thrown.length && super.total !== undefined ? resultOf(thrown) : super.total;
  }
}
