import type { ActorData } from "../../../core/data/actor-model";
import type { Schema } from "../../../core/data/fields";
import { icon } from "../../../core/foundry/names";
import { STARTING_LIFE_POINTS } from "../rules/vitals";
import { MasterBookActor } from "./actor";
import { type MasterBookData, masterBookSchema } from "./actor-schema";

export class CharacterModel extends MasterBookActor {
  static override defineSchema(): Schema<ActorData & MasterBookData> {
    return { ...super.defineSchema(), ...masterBookSchema(STARTING_LIFE_POINTS) };
  }

  override get isNpc(): boolean {
    return false;
  }

  protected get defaults(): { img: string; prototypeToken: object } {
    return {
      img: icon("fedora"),
      prototypeToken: {
        actorLink: true,
        disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        displayBars: CONST.TOKEN_DISPLAY_MODES.HOVER,
        sight: { enabled: true },
      },
    };
  }
}
