import { choices } from "../../../../core/apps/context-helpers";
import { BaseItemSheet } from "../../../../core/apps/item-sheet";
import { t } from "../../../../core/foundry/i18n";
import { render } from "../../../../core/foundry/templates";
import { type RenderOptions, update } from "../../../../core/foundry/types";
import { type MasterBookItem, WeaponModel } from "../../data/items";
import { allSkills, skillLabel } from "../../data/skills";
import { TraitModel } from "../../data/traits";
import { newModifier } from "../../rules/modifier-editing";
import { BANDS, RANGE_CLASSES } from "../../rules/range";
import type { ItemModifier } from "../../rules/traits";
import { choiceKindOf, type ItemForm, readItemForm } from "./item-form";

export class MasterBookItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 520 },
    actions: {
      addModifier: MasterBookItemSheet.#addModifier,
      deleteModifier: MasterBookItemSheet.#deleteModifier,
      choose: MasterBookItemSheet.#choose,
    },
  };

  get model(): MasterBookItem {
    return this.item.system as unknown as MasterBookItem;
  }

  protected get details(): { template: string; context?: object } {
    const system: unknown = this.item.system;
    if (system instanceof WeaponModel) return { template: "masterbook/items/weapon", context: weaponContext(system) };
    return { template: `masterbook/items/${system instanceof TraitModel ? "trait" : this.item.type}` };
  }

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<object> {
    const context = (await super._prepareContext(options)) as { details: string };
    const { mechanicsContext } = await import("../traits/mechanics-context");
    const mechanics = await render("masterbook/items/mechanics", { ...context, ...mechanicsContext(this.model) });
    return { ...context, details: context.details + mechanics };
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const data = super._processFormData(event, form, formData) as { system?: ItemForm };
    return { ...data, system: readItemForm(this.model, data.system ?? {}) };
  }

  /** As the form shows them: an edit that this very click ended may not have been stored yet. */
  get #shownModifiers(): ItemModifier[] {
    const form = this.element as HTMLFormElement;
    const data = this._processFormData(null, form, new foundry.applications.ux.FormDataExtended(form));
    return (data as { system: { modifiers: ItemModifier[] } }).system.modifiers;
  }

  static async #addModifier(this: MasterBookItemSheet): Promise<void> {
    const modifiers = [...this.#shownModifiers, newModifier("total", choiceKindOf(this.model))];
    if (this.isEditable) await update(this.item, { "system.modifiers": modifiers });
  }

  static async #deleteModifier(this: MasterBookItemSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const modifiers = this.#shownModifiers.toSpliced(Number(dataset.index), 1);
    if (this.isEditable) await update(this.item, { "system.modifiers": modifiers });
  }

  static async #choose(this: MasterBookItemSheet): Promise<void> {
    const { changeChoice } = await import("../traits/use-trait");
    if (this.isEditable && this.model instanceof TraitModel) await changeChoice(this.model);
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
