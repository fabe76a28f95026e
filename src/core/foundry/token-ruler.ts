/** The part of Foundry's TokenRuler that we extend; the types leave most of it out. */

export interface Waypoint {
  action: string;
  measurement: { distance: number };
}

export interface Style {
  color?: unknown;
}

export interface Label {
  units?: string;
  cost?: { units?: string };
}

declare class TokenRuler {
  readonly token: Token.Implementation;
  _getSegmentStyle(waypoint: Waypoint): Style;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style;
  _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined;
}

export function tokenConfig(): { rulerClass: typeof TokenRuler } {
  return CONFIG.Token as unknown as { rulerClass: typeof TokenRuler };
}
