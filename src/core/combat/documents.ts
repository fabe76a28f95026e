import { RULESETS, rulesetOf } from "../registry";

export class SystemCombatant extends Combatant {
  override getInitiativeRoll(formula?: string): Roll {
    const { actor } = this;
    const own = actor && !formula ? rulesetOf(actor)?.fighting?.initiativeRoll?.(actor) : undefined;
    // A token with no actor, or of a game with no initiative, still takes a place in the order.
    return own ?? (super.getInitiativeRoll(formula || CONFIG.Combat.initiative.formula || "1d10") as Roll);
  }
}

export class SystemCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    let waiting = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    for (const ruleset of options?.formula ? [] : RULESETS) {
      const own = waiting.filter(({ actor, isOwner }) => isOwner && rulesetOf(actor) === ruleset);
      if (!own.length || !ruleset.fighting?.rollInitiative) continue;
      await ruleset.fighting.rollInitiative(this, own);
      waiting = waiting.filter((combatant) => !own.includes(combatant));
    }
    const others = waiting.map(({ id }) => id ?? "");
    return others.length ? super.rollInitiative(others, options) : this;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const ties = ({ actor }: Combatant.Implementation): number[] =>
      (actor && rulesetOf(actor)?.fighting?.tieBreakers?.(actor)) ?? [];
    if (a.initiative !== null && a.initiative === b.initiative) {
      const theirs = ties(b);
      const difference = ties(a)
        .map((value, index) => (theirs[index] ?? value) - value)
        .find((each) => each !== 0);
      if (difference) return difference;
    }
    return super._sortCombatants(a, b);
  }
}
