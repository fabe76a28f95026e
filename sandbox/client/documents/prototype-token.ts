import { CONST } from "../common/constants";
import { DataModel } from "../data/data-model";
import { SchemaField, StringField } from "../data/fields";
import { game } from "../game/game";
import { flag, image, number, object, text, type Schema } from "./schema";

function bar(initial: () => string | undefined): SchemaField {
  const options = { required: true, nullable: true, blank: false, initial: () => initial() ?? null };
  return new SchemaField({ attribute: new StringField(options) });
}

/** What a placed token shares with its actor's prototype. */
export function tokenSchema(): Schema {
  return {
    name: text(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({ src: image(CONST.DEFAULT_TOKEN), scaleX: number(1), scaleY: number(1) }),
    rotation: number(0),
    lockRotation: flag(),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: number(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    displayName: number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) }),
    displayBars: number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: number(0) }),
    movementAction: new StringField({ required: true, nullable: true, blank: false, initial: null }),
    flags: object(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...tokenSchema(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}
