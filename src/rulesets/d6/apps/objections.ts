/** What the rules have against a roll. A player is refused; the GM is told, and may roll anyway. */
import { Refusal } from "../../../core/refusal";
import { sum } from "../../../core/rules/parts";
import { nameOf } from "../../../core/table/actors";
import { type Deed, roundSoFar } from "../cards/deed";
import type { D6Actor } from "../data/actor";
import type { Attack } from "../data/attacks";
import { labelOf, skillAt } from "../data/skills";
import { SHOTS_A_ROUND } from "../rules/fire";
import { canAct } from "../rules/vitals";

export function isAction({ kind }: Pick<Deed, "kind">): boolean {
  return kind === "action" || kind === "burst";
}

export function objectionsTo(actor: D6Actor, key: string, deed: Deed, attack?: Attack): Refusal[] {
  const { state } = actor;
  const { deeds } = roundSoFar(actor);
  const acts = isAction(deed);
  const untrained = !actor.skills[key] || (acts && state.untrained !== null);
  const limit = attack?.rate && deed.kind === "action" ? SHOTS_A_ROUND[attack.rate] : Infinity;
  const shots = sum([...deeds, deed].filter(({ weapon }) => weapon === attack?.id).map(({ used }) => used));
  const holding = {
    Down: deed.used > 0 && !canAct(state),
    Setback: acts && state.setback !== null,
    Untrained: skillAt(key)?.trainedOnly === true && untrained,
    AfterBurst: acts && deeds.some(({ kind }) => kind === "burst"),
    BurstAfterAction: deed.kind === "burst" && deeds.some(({ kind }) => kind === "action"),
    RateOfFire: shots > limit,
  };
  const values = { name: nameOf(actor.parent), skill: labelOf(key), weapon: attack?.name ?? "", limit: `${limit}` };
  return Object.entries(holding).flatMap(([rule, holds]) =>
    holds ? new Refusal(`MBEZ.D6.Refusal.${rule}`, values) : [],
  );
}
