import type { Data } from "../../protocol";
import type { TokenDocument, User } from "../common/classes";
import { EmbeddedCollectionField, type EmbeddedCollection } from "../data/embedded";
import { SchemaField } from "../data/fields";
import { game } from "../game/game";
import { viewedScene } from "../game/interface";
import { ClientDocument } from "./document";
import { Grid, type GridData } from "./grid";
import { directorySchema, flag, image, number, text, type Schema } from "./schema";

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = (game.system.grid ?? {}) as Partial<GridData>;
    const size = number(100, { integer: true, min: 20 });
    return {
      ...directorySchema(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25, { min: 0, max: 0.5 }),
      background: new SchemaField({ src: image() }),
      backgroundColor: text("#999999"),
      grid: new SchemaField({ type: number(type), size, distance: number(distance), units: text(units) }),
      tokenVision: flag(true),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  get isView(): boolean {
    return viewedScene() === this;
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData, game.settings.get("core", "gridDiagonals") as number);
  }

  async activate(): Promise<this | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}
