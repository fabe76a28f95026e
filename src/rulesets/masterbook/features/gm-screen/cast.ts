/** Whom the GM's tools offer, and who may use them. */
import { Refusal } from "../../../../core/foundry/refusal";
import { actorsInPlay, nameOf } from "../../../../core/world/actors";
import { isOn } from "../../../../core/world/enabled-rulesets";
import { selectedTokens, targetedTokens } from "../../../../core/world/tokens";
import { masterBookActor } from "../../data/actor";

export function requireRunningGame(): void {
  if (!game.user.isGM) throw new Refusal("MBEZ.Refusal.GMOnly");
  if (!isOn("masterbook")) throw new Refusal("MBEZ.Screen.GameOff");
}

function byName(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  return actors.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang, { numeric: true }));
}

/** The characters that players own. */
export function party(): Actor.Implementation[] {
  return byName(game.actors.filter((actor) => actor.hasPlayerOwner && masterBookActor(actor)?.isNpc === false));
}

/** The party, then every other actor and unlinked token of this game. */
export function cast(): Actor.Implementation[] {
  return [...new Set([...party(), ...byName(actorsInPlay().filter(masterBookActor))])];
}

export function actorsOf(tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] {
  return [...new Set(tokens.flatMap(({ actor }) => (actor && masterBookActor(actor) ? actor : [])))];
}

export function selectedActors(): Actor.Implementation[] {
  return actorsOf(selectedTokens());
}

export function targetedActors(): Actor.Implementation[] {
  return actorsOf(targetedTokens());
}
