import { CONST } from "../common/constants";
import { missing } from "../common/problems";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

export type Measurement = Record<"distance" | "spaces" | "diagonals" | "euclidean" | "cost", number>;

/** What a run of diagonal steps costs in spaces, by diagonal rule: steps across two axes, and across three. */
const DIAGONAL_COSTS: ((flat: number, solid: number) => number)[] = [
  (flat, solid) => flat + solid,
  (flat, solid) => flat * Math.SQRT2 + solid * Math.sqrt(3),
  (flat, solid) => flat * 1.5 + solid * 1.75,
  (flat, solid) => flat * 2 + solid * 3,
  (flat, solid) => Math.floor(flat * 1.5 + solid * 1.75),
  (flat, solid) => Math.ceil(flat * 1.5 + solid * 1.75),
  (flat, solid) => flat * 2 + solid * 3,
];

/** A square grid, or none. */
export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;

  constructor(
    data: GridData,
    readonly diagonals: number,
  ) {
    Object.assign(this, data);
  }

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return !this.isGridless && !this.isSquare;
  }

  measurePath(waypoints: Point[]): Measurement & { segments: Measurement[] } {
    if (this.isHexagonal) missing("hexagonal grid");
    const segments = waypoints.slice(1).map((to, index) => this.#measure(waypoints[index] as Point, to));
    const sum = (key: keyof Measurement): number => segments.reduce((total, segment) => total + segment[key], 0);
    const [distance, spaces, diagonals] = [sum("distance"), sum("spaces"), sum("diagonals")];
    return { distance, spaces, diagonals, euclidean: sum("euclidean"), cost: distance, segments };
  }

  #measure(from: Point, to: Point): Measurement {
    const solid = from.elevation !== undefined && to.elevation !== undefined;
    const inSpaces = ({ x, y, elevation = 0 }: Point): number[] => {
      return [x / this.size, y / this.size, solid ? elevation / this.distance : 0];
    };
    const gaps = (snap: (value: number) => number): number[] => {
      return inSpaces(from).map((start, axis) => Math.abs(snap(inSpaces(to)[axis] ?? 0) - snap(start)));
    };
    const euclidean = Math.hypot(...gaps((value) => value)) * this.distance;
    if (this.isGridless) return { distance: euclidean, spaces: 0, diagonals: 0, euclidean, cost: euclidean };
    const [long = 0, middle = 0, short = 0] = gaps(Math.floor).sort((a, b) => b - a);
    const distance = (long - middle + (DIAGONAL_COSTS[this.diagonals]?.(middle - short, short) ?? 0)) * this.distance;
    return { distance, spaces: long, diagonals: middle, euclidean, cost: distance };
  }
}
