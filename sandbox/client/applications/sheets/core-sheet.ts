import { getProperty } from "../../common/objects";
import { DocumentSheetV2 } from "../api/document-sheet";
import { replaceMarkup } from "../api/markup-application";
import { control, type Choices } from "../handlebars/inputs";
import { html, icon, type Markup } from "../markup";

export function submitFooter(label: string): Markup {
  return html`<footer class="form-footer"><button type="submit">${icon("floppy-disk")}${label}</button></footer>`;
}

/** The base of the plain sheets that the table has for Foundry's own kinds of document. */
export class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 520 },
    window: { contentClasses: ["standard-form"], resizable: true },
    form: { closeOnSubmit: true },
  };

  protected field(name: string, label: string, choices?: Choices): Markup {
    return control({ name, label, choices, value: getProperty(this.document._source, name) });
  }

  protected override _replaceHTML(result: Markup, content: HTMLElement): void {
    replaceMarkup(content, result);
  }
}
