import { clamp } from "./parts";

export interface Point {
  x: number;
  y: number;
  elevation: number;
}

/** A token's centre in pixels, and its size in squares. */
export interface Footprint extends Point {
  width: number;
  height: number;
}

/** The centres of the two squares, one under each token, that are nearest each other. `size` is a square's, in pixels. */
export function nearestSquares(from: Footprint, to: Footprint, size: number): [Point, Point] {
  const toward = (token: Footprint, { x, y }: Point): Point => {
    const within = (value: number, centre: number, squares: number): number => {
      const spread = (Math.max(0, squares - 1) * size) / 2;
      return clamp(value, centre - spread, centre + spread);
    };
    return { x: within(x, token.x, token.width), y: within(y, token.y, token.height), elevation: token.elevation };
  };
  const end = toward(to, toward(from, to));
  return [toward(from, end), end];
}
