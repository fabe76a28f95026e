import { t } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";

/**
 * The world's actors, and the unlinked tokens of scenes in use. Building the actors of every scene's tokens is slow in
 * a large world; the others catch up with the clock when their scene is shown.
 */
export function actorsInPlay(): Actor.Implementation[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const placed = [...tokensInPlay(), ...combatants].flatMap(({ actor }) => (actor?.isToken ? [actor] : []));
  return [...new Set<Actor.Implementation>([...game.actors, ...placed])];
}

export function tokensInPlay(): TokenDocument.Implementation[] {
  return game.scenes.filter((scene) => scene.active || scene.isView).flatMap((scene) => scene.tokens.contents);
}

/** For lists, where an unlinked token may stand beside the sidebar actor that it was made from. */
export function labelOf(actor: Actor.Implementation): string {
  const name = nameOf(actor);
  const twins = (actor.token?.parent?.tokens.contents ?? []).filter((token) => token.name === name);
  if (twins.length > 1) {
    return t("MBEZ.Common.NthToken", { name, number: twins.findIndex(({ id }) => id === actor.token?.id) + 1 });
  }
  return actor.token && game.actors.getName(name) ? t("MBEZ.Common.Token", { name }) : name;
}

/** What the table calls an actor: an unlinked token goes by its own name. */
export function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

/** For an actor that is asked to do what its game does not have. */
export function ofOtherGame(actor: Actor.Implementation): Refusal {
  return new Refusal("MBEZ.Refusal.OtherGame", { name: nameOf(actor) });
}
