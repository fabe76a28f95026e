import type { ItemModel } from "../data/item-model";
import { t } from "../foundry/i18n";
import { SCOPE, templatePath } from "../foundry/names";
import { render } from "../foundry/templates";
import { showTooltipsOnFocus } from "../foundry/tooltips";
import { HandlebarsItemSheet, type RenderOptions } from "../foundry/types";
import { EFFECT_ACTIONS, effectRows } from "./effects";
import { dropEmptied, editPortrait, enrich, type FormConfiguration, showStored } from "./sheet-form";

/** Every game's item sheet: a name, the type's own fields, a description and effects. */
export abstract class BaseItemSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: [SCOPE, "mbez-sheet", "mbez-item"],
    position: { width: 480 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...EFFECT_ACTIONS, editPortrait },
  };

  static override PARTS = { body: { template: templatePath("core/apps/item"), scrollable: [""] } };

  /** The template of the type's own fields, under `templates/`, and what it needs besides `stored` and `rootId`. */
  protected abstract get details(): { template: string; context?: object };

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<object> {
    const { item, details } = this;
    const system = item.system as unknown as ItemModel;
    const context = { ...(await super._prepareContext(options)), item, system, stored: system._source };
    return {
      ...context,
      typeLabel: t(`TYPES.Item.${item.type}`),
      details: await render(details.template, { ...context, ...details.context }),
      description: await enrich(system.description, item),
      effects: effectRows(item),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    showTooltipsOnFocus(this.element);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    dropEmptied(form, formData.object);
    return super._processFormData(event, form, formData);
  }

  protected override async _onSubmitForm(config: FormConfiguration, event: Event): Promise<void> {
    await super._onSubmitForm(config, event);
    showStored(event, this.document);
  }
}
