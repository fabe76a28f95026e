import { centreOf, gridOf } from "../foundry/types";
import { type Footprint, nearestSquares } from "../rules/footprint";
import { toMetres } from "../rules/units";

type TokenDoc = TokenDocument.Implementation;

export function targetedTokens(): TokenDoc[] {
  return [...game.user.targets].map((token) => token.document);
}

export function selectedTokens(): TokenDoc[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map((token) => token.document) : [];
}

export function tokenAt(uuid: string): TokenDoc | null {
  const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof TokenDocument ? found : null;
}

/** The token that an actor acts from: its own if unlinked, else a selected one, else one on the scene in view. */
export function tokenOf(actor: Actor.Implementation): TokenDoc | null {
  const onScene = canvas.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  return actor.token ?? [...selectedTokens(), ...onScene].find((token) => token.actor === actor) ?? null;
}

/**
 * Between the centres of the tokens' nearest squares, with elevation, by the scene's own grid and its rule for
 * diagonals. Null when the tokens are not on one scene or its units are unknown.
 */
export function metresBetween(from: TokenDoc | null, to: TokenDoc | null): number | null {
  const scene = from?.parent;
  if (!from || !to || !scene || scene !== to.parent) return null;
  const grid = gridOf(scene);
  const footprint = (token: TokenDoc): Footprint => ({ ...centreOf(token), width: token.width, height: token.height });
  const ends = nearestSquares(footprint(from), footprint(to), grid.size);
  return toMetres(grid.measurePath(ends, {}).distance, grid.units);
}
