/** What actor and item sheets share: a form that saves as it is edited, a picture, effects and tooltips. */
import { SCOPE } from "../foundry/names";
import { showTooltipsOnFocus } from "../foundry/tooltips";
import type { HandlebarsItemSheet, RenderOptions } from "../foundry/types";
import { EFFECT_ACTIONS } from "./effects";
import { dropUnusable, showStored } from "./sheet-inputs";

type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/** It only overrides what every document sheet has, so the class keeps its type. */
export function SheetMixin<Sheet extends object>(Base: Sheet): Sheet {
  return class MasterBookEZSheet extends (Base as typeof HandlebarsItemSheet) {
    static override DEFAULT_OPTIONS: object = {
      classes: [SCOPE, "mbez-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: { ...EFFECT_ACTIONS, editPortrait },
    };

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      showTooltipsOnFocus(this.element);
    }

    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      formData: foundry.applications.ux.FormDataExtended,
    ): object {
      dropUnusable(form, formData.object);
      return super._processFormData(event, form, formData);
    }

    protected override async _onSubmitForm(config: FormConfiguration, event: Event): Promise<void> {
      await super._onSubmitForm(config, event);
      showStored(event, this.document);
    }
  } as Sheet;
}

/** Foundry's `editImage` action wants the image itself as its target, and an image cannot take the keyboard's focus. */
function editPortrait(_event: Event, button: HTMLElement): void {
  button.querySelector("img")?.click();
}
