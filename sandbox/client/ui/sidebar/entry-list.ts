import { html, icon, type Markup } from "../../applications/markup";

export interface Entry {
  id: string;
  name: string;
  img?: string | null;
  folder: string | null;
  sort: number;
  sorting?: string;
}

function ordered(entries: Entry[], parent: Entry | null): Entry[] {
  const manual = parent?.sorting === "m";
  return entries
    .filter((entry) => entry.folder === (parent?.id ?? null))
    .toSorted((a, b) => (manual ? a.sort - b.sort : 0) || a.name.localeCompare(b.name));
}

function entryMarkup({ id, name, img }: Entry): Markup {
  return html`<li class="directory-item entry document" data-entry-id="${id}">
    ${img && html`<img class="thumbnail" src="${img}" alt="" loading="lazy" draggable="false" />`}
    <a class="entry-name" data-action="activateEntry" role="button" tabindex="0">${name}</a>
  </li>`;
}

function branch(entries: Entry[], folders: Entry[], parent: Entry | null): Markup {
  const subfolders = ordered(folders, parent).map(
    (folder) =>
      html`<li class="directory-item folder" data-folder-id="${folder.id}">
        <details open>
          <summary class="folder-header">${icon("folder")} ${folder.name}</summary>
          <ol class="subdirectory plain">
            ${branch(entries, folders, folder)}
          </ol>
        </details>
      </li>`,
  );
  return html`${subfolders}${ordered(entries, parent).map(entryMarkup)}`;
}

/** Entries under their folders. One whose folder is gone is listed at the top level. */
export function entryList(entries: Entry[], folders: Entry[], whenEmpty: string): Markup {
  if (entries.length === 0) return html`<p class="hint empty">${whenEmpty}</p>`;
  const placed = entries.map((entry) =>
    folders.some(({ id }) => id === entry.folder) ? entry : { ...entry, folder: null },
  );
  return html`<ol class="directory-list plain scrollable">
    ${branch(placed, folders, null)}
  </ol>`;
}

export function searchBox(label: string): Markup {
  return html`<search><input type="search" name="search" aria-label="${label}" placeholder="${label}" /></search>`;
}

/** Makes a rendered list searchable, and its entries usable from the keyboard. */
export function activateEntryList(root: HTMLElement): void {
  const input = root.querySelector<HTMLInputElement>("input[type=search]");
  input?.addEventListener("input", () => {
    const query = input.value.trim().toLowerCase();
    for (const entry of root.querySelectorAll<HTMLElement>(".entry")) {
      entry.hidden = !entry.textContent.toLowerCase().includes(query);
    }
  });
  for (const link of root.querySelectorAll<HTMLElement>("a.entry-name")) {
    link.addEventListener("keydown", (event) => event.key === "Enter" && link.click());
  }
}

/** Reads a document's source data, or a pack's index entry. */
export function toEntry(source: object): Entry {
  const { _id, name, img, folder = null, sort = 0, sorting } = source as Partial<Entry> & { _id: string; name: string };
  return { id: _id, name, img, folder, sort, sorting };
}
