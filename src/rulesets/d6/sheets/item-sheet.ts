import { choices } from "../../../core/forms/context-helpers";
import { BaseItemSheet } from "../../../core/forms/item-sheet";
import { isRangeLimit, saveRangeLimit } from "../../../core/forms/range-fields";
import { saveValue } from "../../../core/forms/sheet-inputs";
import type { FormField } from "../../../core/foundry/elements";
import { t } from "../../../core/foundry/i18n";
import { type D6Armor, D6Weapon, type Weapon } from "../data/items";
import { labelOf, offeredSkills } from "../data/skills";
import { formatDieCode } from "../rules/die-code";
import { BANDS } from "../rules/difficulty";
import { RATES, TRIPODS } from "../rules/fire";
import { SCALES } from "../rules/scale";
import { readD6Field } from "./die-code-fields";

export class D6ItemSheet extends BaseItemSheet {
  protected get details(): { template: string; context?: object } {
    const system = this.item.system as unknown as D6Weapon | D6Armor;
    if (system instanceof D6Weapon)
      return { template: "d6/items/weapon", context: weaponContext(system._source as Weapon) };
    return { template: "d6/items/armor", context: { code: formatDieCode((system._source as D6Armor).protection) } };
  }

  protected override saveField(field: FormField): unknown {
    return isRangeLimit(field) ? saveRangeLimit(this, field, BANDS) : saveValue(this, field.name, readD6Field(field));
  }
}

function weaponContext({ skill, damage, rate, limits }: Weapon): object {
  return {
    code: formatDieCode(damage),
    // A hidden skill stays on the list of a weapon that uses it, or a save would change it.
    skills: choices([...new Set([...offeredSkills().map(({ key }) => key), skill])], labelOf),
    rates: choices(RATES, (key) => t(`MBEZ.D6.Rate.${key}`)),
    scales: choices(SCALES, (key) => t(`MBEZ.D6.Scale.${key}`)),
    tripods: choices(TRIPODS.slice(1), (key) => t(`MBEZ.D6.Tripod.${key}`)),
    limits: rate && BANDS.map((band) => ({ band, label: t(`MBEZ.Band.${band}`), value: limits[band] })),
  };
}
