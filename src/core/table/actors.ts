import { type ActorModel, modelOf } from "../data/actor-model";

/**
 * The world's actors, and the unlinked tokens of scenes in use. Building the actors of every scene's tokens is slow in
 * a large world; the others catch up with the clock when their scene is shown.
 */
export function actorsInPlay(): Actor.Implementation[] {
  const scenes = game.scenes.filter((scene) => scene.active || scene.isView);
  const tokens = scenes.flatMap((scene) => scene.tokens.contents);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const placed = [...tokens, ...combatants].flatMap(({ actor }) => (actor?.isToken ? [actor] : []));
  return [...new Set<Actor.Implementation>([...game.actors, ...placed])];
}

export function modelsInPlay(): ActorModel[] {
  return actorsInPlay().flatMap((actor) => modelOf(actor) ?? []);
}

/** What the table calls an actor: an unlinked token goes by its own name. */
export function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}
