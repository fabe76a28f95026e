/** Makes any actor fit the one page, and says on the page whatever had to go. */
import { t } from "../../core/foundry/i18n";

/** No list has room for more, so these go without the cost of measuring. */
const MOST_ROWS = 120;

function overflows(element: Element): boolean {
  return element.scrollHeight > element.clientHeight;
}

function rowsOf(list: Element): Element[] {
  return [...list.querySelectorAll("[data-row]")];
}

function dropRows(list: HTMLElement, count: number): void {
  const rows = rowsOf(list).sort((a, b) => Number(a.matches(".minor")) - Number(b.matches(".minor")));
  for (const row of rows.slice(-count)) row.remove();
  const dropped = Number(list.dataset.dropped ?? 0) + count;
  list.dataset.dropped = `${dropped}`;
  list.querySelector("[data-more]")?.replaceChildren(t("MBEZ.Print.More", { count: dropped }));
}

function shortenLists(page: HTMLElement): void {
  const lists = [...page.querySelectorAll<HTMLElement>("[data-list]")];
  for (const list of lists) {
    const excess = rowsOf(list).length - MOST_ROWS;
    if (excess > 0) dropRows(list, excess);
  }
  while (overflows(page)) {
    const [tallest] = lists.filter((list) => rowsOf(list).length).sort((a, b) => b.offsetHeight - a.offsetHeight);
    if (!tallest) return;
    dropRows(tallest, 1);
  }
}

/** The notes take the room that is left, and end in an ellipsis on a whole line. */
function clampNotes(notes: HTMLElement): void {
  const text = notes.firstElementChild as HTMLElement;
  const lines = Math.floor(notes.clientHeight / parseFloat(getComputedStyle(text).lineHeight));
  text.style.webkitLineClamp = `${Math.max(1, lines)}`;
}

export function fitToPage(page: HTMLElement): void {
  page.classList.toggle("tight", overflows(page));
  shortenLists(page);
  const notes = page.querySelector<HTMLElement>("[data-notes]");
  if (notes) clampNotes(notes);
}
