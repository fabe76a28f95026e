import type { Data } from "../../protocol";
import type { Scene } from "../documents/scene";
import { CONFIG } from "../game/config";
import type { Token } from "./token";

interface Waypoint extends Data {
  action: string;
  measurement: { distance: number; cost: number };
}

export interface TokenConfig {
  rulerClass: typeof TokenRuler;
  movement: { defaultAction: string; actions: Record<string, Data> };
}

/** A seam. Dragging a token asks `CONFIG.Token.rulerClass` for the colour and the label of one straight segment. */
export class TokenRuler {
  constructor(readonly token: Token) {}

  _getSegmentStyle(_waypoint: Waypoint): { width: number; color: number | string; alpha: number } {
    return { width: 4, color: 0xf0c060, alpha: 1 };
  }

  _getWaypointStyle(_waypoint: Waypoint): Data {
    return { radius: 6, color: 0xf0c060, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: Data): Data {
    return { color: 0xf0c060, alpha: 0.5 };
  }

  _getWaypointLabelContext({ measurement }: Waypoint, _state: Data): Data | undefined {
    const { units } = (this.token.document.parent as Scene).grid;
    return {
      units,
      distance: { total: String(measurement.distance) },
      cost: { total: String(measurement.cost), units },
    };
  }
}

export function defaultTokenConfig(): TokenConfig {
  const names = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
  const actions = names.map((name) => [name, { label: name, icon: "fa-solid fa-person-walking" }] as const);
  return { rulerClass: TokenRuler, movement: { defaultAction: "walk", actions: Object.fromEntries(actions) } };
}

/** How the ruler shows a move of `dx` and `dy` scene pixels. */
export function measureMove(token: Token, scene: Scene, dx: number, dy: number): { label: string; color: string } {
  const { rulerClass, movement } = CONFIG.Token as typeof CONFIG.Token & TokenConfig;
  const from = token.center;
  const to = { x: from.x + dx, y: from.y + dy };
  const distance = Math.round(scene.grid.measurePath([from, to]).distance * 100) / 100;
  const action = movement.defaultAction;
  const shared = { action, actionConfig: movement.actions[action], stage: "planned", next: null };
  const previous = { ...shared, center: from, previous: null, measurement: { distance: 0, cost: 0 } };
  const waypoint = { ...shared, center: to, previous, measurement: { distance, cost: distance } };
  const ruler = new rulerClass(token);
  const { color } = ruler._getSegmentStyle(waypoint);
  ruler._getWaypointLabelContext(waypoint, {});
  return {
    label: `${distance} ${scene.grid.units}`,
    color: typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : String(color),
  };
}
