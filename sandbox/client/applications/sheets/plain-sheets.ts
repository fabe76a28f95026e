import type { Adventure } from "../../documents/adventure";
import { game } from "../../game/game";
import { notifications } from "../../ui/notifications";
import { asText } from "../handlebars/inputs";
import { html, textButton, trusted, type Markup } from "../markup";
import { TextEditor } from "../ux/text-editor";
import { CoreSheet, submitFooter } from "./core-sheet";

export class SceneConfig extends CoreSheet {
  protected override _renderHTML(): Markup {
    return html`${this.field("name", "Name")} ${this.field("grid.distance", "Distance of one square")}
    ${this.field("grid.units", "Units")} ${this.field("width", "Width in pixels")}
    ${this.field("height", "Height in pixels")} ${submitFooter("Save Scene")}`;
  }
}

export class MacroConfig extends CoreSheet {
  protected override _renderHTML(): Markup {
    return html`${this.field("name", "Name")} ${this.field("type", "Type", { script: "Script", chat: "Chat" })}
      <textarea name="command" rows="8" aria-label="Command">${asText(this.document._source.command)}</textarea>
      ${submitFooter("Save Macro")}`;
  }
}

export class AdventureImporter extends CoreSheet {
  static override DEFAULT_OPTIONS: object = { actions: { import: AdventureImporter.#onImport } };

  /** Importing changes the world, so a locked pack does not stand in its way. */
  override get isEditable(): boolean {
    return game.user.isGM;
  }

  protected override async _renderHTML(): Promise<Markup> {
    const description = await TextEditor.enrichHTML(asText(this.document._source.description));
    return html`<h2>${this.document.name}</h2>
      <div>${trusted(description)}</div>
      <footer class="form-footer">${textButton("import", "download", "Import Adventure")}</footer>`;
  }

  static async #onImport(this: AdventureImporter): Promise<void> {
    const { created, updated } = await (this.document as Adventure).import();
    if (Object.keys({ ...created, ...updated }).length === 0) return;
    notifications.info("Imported {name}.", { format: { name: this.document.name } });
    await this.close();
  }
}
