import { BaseItemSheet } from "../../../../core/apps/item-sheet";
import { choices } from "../../../../core/apps/sheet-form";
import { t } from "../../../../core/foundry/i18n";
import { WeaponModel } from "../../data/items";
import { allSkills, skillLabel } from "../../data/skills";
import { TraitModel } from "../../data/traits";
import { BANDS, RANGE_CLASSES } from "../../rules/range";

export class MasterBookItemSheet extends BaseItemSheet {
  protected get details(): { template: string; context?: object } {
    const system: unknown = this.item.system;
    if (system instanceof WeaponModel) return { template: "masterbook/items/weapon", context: weaponContext(system) };
    return { template: `masterbook/items/${system instanceof TraitModel ? "trait" : this.item.type}` };
  }
}

function weaponContext({ skill, rangeClass, limits }: WeaponModel): object {
  // The weapon's own skill stays on the list even when the GM has hidden it, or a save would change it.
  const keys = new Set([...allSkills().flatMap(({ key, hidden }) => (hidden && key !== skill ? [] : key)), skill]);
  return {
    skills: choices([...keys], skillLabel),
    rangeClasses: choices(RANGE_CLASSES, (key) => t(`MBEZ.RangeClass.${key}`)),
    limits:
      rangeClass === "custom" && BANDS.map((band) => ({ band, label: t(`MBEZ.Band.${band}`), value: limits[band] })),
  };
}
