import { defineSetting } from "../../../core/foundry/settings";
import { KNOCKDOWN_FROM } from "../rules/combat/damage-chart";

export const knockdownFrom = defineSetting("knockdownFrom", {
  type: Number,
  default: KNOCKDOWN_FROM,
  range: { min: 0, max: 21, step: 1 },
});

export const hideNpcNumbers = defineSetting<boolean>("hideNpcNumbers", {
  type: Boolean,
  default: false,
});

/** Whether NPCs' numbers and the GM's DNs are kept from this client's user. */
export function keepsSecrets(): boolean {
  return hideNpcNumbers.get() && !game.user.isGM;
}

function redrawActors(): void {
  for (const actor of game.actors) actor.render();
}

/** Counts up from 1. A skill can be raised once in each. */
export const adventure = defineSetting<number>("adventure", {
  type: Number,
  default: 1,
  config: false,
  onChange: redrawActors,
});

export const uncannyAdvantages = defineSetting<boolean>("uncannyAdvantages", {
  type: Boolean,
  default: true,
  onChange: redrawActors,
});
