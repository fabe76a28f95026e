import { integer, type Schema } from "../../../core/data/fields";
import type { ItemData } from "../../../core/data/item-model";
import { icon } from "../../../core/foundry/names";
import { MasterBookItem } from "./items";

interface TraitData extends ItemData {
  column: number;
}

/** An advantage or a compensation. */
export interface TraitModel extends TraitData {}
export abstract class TraitModel extends MasterBookItem {
  static override defineSchema(): Schema<TraitData> {
    return { ...super.defineSchema(), column: integer(1, { min: 1, max: 3 }) };
  }
}

export class AdvantageModel extends TraitModel {
  get defaultIcon(): string {
    return icon("laurels");
  }
}

export class CompensationModel extends TraitModel {
  get defaultIcon(): string {
    return icon("cracked-shield");
  }
}
