import { update } from "../foundry/update";
import { rulesetOf, RULESETS } from "../world/ruleset";
import { handOver, turnAfter } from "./turns";

export class SystemCombatant extends Combatant {
  override getInitiativeRoll(formula?: string): Roll {
    const { actor } = this;
    const own = actor && !formula ? rulesetOf(actor)?.combatRules?.initiativeRoll?.(actor) : undefined;
    // A token with no actor, or of a game with no initiative, still takes a place in the order.
    return own ?? (super.getInitiativeRoll(formula || CONFIG.Combat.initiative.formula || "1d10") as Roll);
  }
}

export class SystemCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const unplaced = this.combatant?.initiative === null;
    let waiting = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    for (const ruleset of options?.formula ? [] : RULESETS) {
      const own = waiting.filter(({ actor, isOwner }) => isOwner && rulesetOf(actor) === ruleset);
      if (!own.length || !ruleset.combatRules?.rollInitiative) continue;
      await ruleset.combatRules.rollInitiative(this, own);
      waiting = waiting.filter((combatant) => !own.includes(combatant));
    }
    const others = waiting.map(({ id }) => id ?? "");
    if (others.length) await super.rollInitiative(others, options);
    // Whoever had the turn with no initiative had it by chance.
    if (unplaced && game.user.isGM && options?.updateTurn !== false) await handOver(this);
    return this;
  }

  override nextTurn(): Promise<this> {
    const turn = turnAfter(this, 1);
    if (turn === null) return super.nextTurn();
    return turn < 0 ? this.nextRound() : this.#goTo(turn, 1);
  }

  override previousTurn(): Promise<this> {
    const turn = turnAfter(this, -1);
    if (turn === null) return super.previousTurn();
    return turn < 0 ? this.previousRound() : this.#goTo(turn, -1);
  }

  async #goTo(turn: number, direction: 1 | -1): Promise<this> {
    const changes = { round: this.round, turn };
    const options = { direction, worldTime: { delta: direction * CONFIG.time.turnTime } };
    Hooks.callAll("combatTurn", this, changes, { ...options, advanceTime: options.worldTime.delta });
    await update(this, changes, { ...options, diff: false });
    return this;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const ties = ({ actor }: Combatant.Implementation): number[] =>
      (actor && rulesetOf(actor)?.combatRules?.tieBreakers?.(actor)) ?? [];
    if (a.initiative !== null && a.initiative === b.initiative) {
      const [ours, theirs] = [ties(a), ties(b)];
      // Those with nothing to break a tie go last. If they tied with everyone, three could each be ahead of the next.
      const difference =
        theirs.length - ours.length || ours.map((value, index) => (theirs[index] ?? 0) - value).find(Boolean);
      if (difference) return difference;
    }
    return super._sortCombatants(a, b);
  }
}
