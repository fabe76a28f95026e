/** Whom a blow or a blast can catch on the scene. What cannot be measured is left to the table. */
import { isWithinReach, outsideBlast } from "../rules/reach";
import { toMetres } from "../rules/units";
import { metresBetween } from "./tokens";

type TokenDoc = TokenDocument.Implementation;

export function isInReach(from: TokenDoc | null, to: TokenDoc): boolean {
  const metres = metresBetween(from, to);
  const grid = to.parent?.grid;
  if (metres === null || !grid) return true;
  const corners = [0.5, 1.5].map((squares) => ({ x: squares * grid.size, y: squares * grid.size }));
  const neighbour = grid.isHexagonal ? grid.distance : grid.measurePath(corners, {}).distance;
  return isWithinReach(metres, toMetres(neighbour, grid.units) ?? 0);
}

/** The targets that stand too far from the rest for one blast. If that is a toss-up, those farther from the thrower. */
export function strayTargets(from: TokenDoc | null, targets: readonly TokenDoc[]): TokenDoc[] {
  const distance = (token: TokenDoc): number => metresBetween(from, token) ?? 0;
  return outsideBlast(
    targets.toSorted((a, b) => distance(a) - distance(b)),
    metresBetween,
  );
}
