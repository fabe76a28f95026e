import type { MasterBookActor } from "../data/actor";
import { itemsContext } from "./items-context";
import { rollsContext } from "./rolls-context";
import { vitalsContext } from "./vitals-context";

export function actorContext(model: MasterBookActor): object {
  return { ...vitalsContext(model), ...rollsContext(model), ...itemsContext(model), isGM: game.user.isGM };
}
