import { MarkupApplication } from "../../applications/api/markup-application";
import type { ApplicationV2 } from "../../applications/api/application";
import { DialogV2 } from "../../applications/api/dialog";
import type { InputField } from "../../applications/handlebars/field-inputs";
import { control, formGroup, type Choices } from "../../applications/handlebars/inputs";
import { html, type Markup } from "../../applications/markup";
import { submitFooter } from "../../applications/sheets/core-sheet";
import type { FormDataExtended } from "../../applications/ux/form-data-extended";
import { game } from "../../game/game";

function translate(text: string | undefined): string {
  return game.i18n.localize(text ?? "");
}

function settingRows(): Markup[] {
  const mayChangeWorld = game.user.can("SETTINGS_MODIFY");
  const offered = [...game.settings.settings].filter(
    ([, { config, scope }]) => config && (scope !== "world" || mayChangeWorld),
  );
  return offered.map(([name, setting]) => {
    const field = typeof setting.type === "object" ? (setting.type as InputField) : undefined;
    return control({
      name,
      label: translate(setting.name ?? field?.label),
      hint: translate(setting.hint ?? field?.hint),
      value: game.settings.get(setting.namespace, setting.key),
      choices: (setting.choices ?? field?.choices) as Choices | undefined,
      extra: setting.range,
    });
  });
}

function menuRows(): Markup[] {
  const offered = [...game.settings.menus].filter(([, menu]) => !menu.restricted || game.user.can("SETTINGS_MODIFY"));
  return offered.map(([key, { name, label, hint, icon }]) => {
    const button = html`<button type="button" data-action="openSubmenu" data-key="${key}">
      <i class="${icon}" inert></i>${translate(label)}
    </button>`;
    return formGroup(translate(name), button, { hint: translate(hint) });
  });
}

async function openSubmenu(_event: Event, target: HTMLElement): Promise<void> {
  const Menu = game.settings.menus.get(target.dataset.key ?? "")?.type as typeof ApplicationV2;
  await new Menu().render({ force: true });
}

async function offerReload(): Promise<void> {
  const content = "<p>A changed setting takes effect after a reload. Reload now?</p>";
  if (await DialogV2.confirm({ window: { title: "Reload" }, content })) location.reload();
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let needsReload = false;
  for (const [name, value] of Object.entries(object)) {
    const setting = game.settings.settings.get(name);
    if (!setting || value === game.settings.get(setting.namespace, setting.key)) continue;
    await game.settings.set(setting.namespace, setting.key, value);
    needsReload ||= Boolean(setting.requiresReload);
  }
  if (needsReload) void offerReload();
}

export class SettingsConfig extends MarkupApplication {
  static override DEFAULT_OPTIONS: object = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"], resizable: true },
    position: { width: 620 },
    form: { handler: save, closeOnSubmit: true },
    actions: { openSubmenu },
  };

  protected override _renderHTML(): Markup {
    return html`<div class="standard-form scrollable">${menuRows()}${settingRows()}</div>
      ${submitFooter("Save Changes")}`;
  }
}
