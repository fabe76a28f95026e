import type { Data } from "../../protocol";
import type { ActiveEffect, Actor } from "../common/classes";
import { EmbeddedCollectionField, type EmbeddedCollection } from "../data/embedded";
import { CONFIG } from "../game/config";
import { ClientDocument } from "./document";
import { directorySchema, image, typedSchema, type Schema } from "./schema";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      ...typedSchema("Item"),
      img: image((source: Data) => CONFIG.Item.documentClass.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
