import { getProperty } from "../../common/objects";
import type { ClientDocument } from "../../documents/document";
import type { FormOptions } from "../api/types";
import { asText } from "../handlebars/inputs";
import { closestData, html, textButton, trusted, type Markup } from "../markup";
import { TextEditor } from "../ux/text-editor";
import { CoreSheet } from "./core-sheet";

/** Every page at once, in order. Each page has an editor for someone who may change it. */
export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 680, height: 680 },
    actions: { addPage: JournalEntrySheet.#onAddPage },
  };

  override get title(): string {
    return this.document.name;
  }

  protected override async _renderHTML(): Promise<Markup> {
    const pages = this.document.getEmbeddedCollection("JournalEntryPage").contents.toSorted((a, b) => a.sort - b.sort);
    const articles = await Promise.all(pages.map((page) => this.#renderPage(page)));
    return html`<div class="journal-entry-pages scrollable">${articles}</div>
      ${this.isEditable && textButton("addPage", "plus", "Add Page")}`;
  }

  async #renderPage(page: ClientDocument): Promise<Markup> {
    const source = asText(getProperty(page, "text.content"));
    const text = trusted(await TextEditor.enrichHTML(source, { secrets: page.isOwner, relativeTo: page }));
    return html`<article class="journal-entry-page text" data-page-id="${page.id}">
      <header class="journal-page-header"><h1>${page.name}</h1></header>
      <section class="journal-page-content">
        ${this.isEditable ? html`<prose-mirror value="${source}" toggled>${text}</prose-mirror>` : text}
      </section>
    </article>`;
  }

  /** A reader may still press the buttons that enrichers put in a page. */
  protected override _toggleDisabled(): void {}

  protected override _onChangeForm(_config: FormOptions, event: Event): void {
    const editor = event.target as HTMLInputElement;
    if (!editor.matches("prose-mirror")) return;
    const page = this.document.getEmbeddedDocument("JournalEntryPage", closestData(editor, "page-id"));
    void page?.update({ "text.content": editor.value });
  }

  static async #onAddPage(this: JournalEntrySheet): Promise<void> {
    const count = this.document.getEmbeddedCollection("JournalEntryPage").size;
    await this.document.createEmbeddedDocuments("JournalEntryPage", [{ name: `Page ${count + 1}`, type: "text" }]);
  }
}
