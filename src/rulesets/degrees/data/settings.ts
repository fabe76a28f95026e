import { defineSetting } from "../../../core/foundry/settings";
import { actorsInPlay } from "../../../core/world/actors";
import { inForce, type Options } from "../rules/options";

export const ACTOR_TYPE = "degreesCharacter";

export const chosenRules = defineSetting<Partial<Options>>("degreesOptions", {
  type: Object,
  default: {},
  config: false,
  onChange() {
    for (const actor of actorsInPlay()) if (actor.type === ACTOR_TYPE) actor.reset();
    redrawSheets();
    void ui.actors?.render();
  },
});

export function rulesInForce(): Options {
  return inForce(chosenRules.get());
}

/** For what every sheet shows of the table as a whole: the rules and the drama pot. */
export function redrawSheets(): void {
  for (const actor of actorsInPlay()) if (actor.type === ACTOR_TYPE) actor.render();
}
