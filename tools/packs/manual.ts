/** Turns the source-only key `docs` into journal pages, one for each Markdown file in `docs/`. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { isData, type Data } from "../data";
import { listFiles, readText } from "../files";
import { SYSTEM_ID } from "../project";
import { manualHtml } from "./manual-html";
import type { PackSource, Source } from "./sources";

/** Links and bookmarks hold a page's id, so it depends on the file's name alone. */
function pageId(file: string): string {
  return createHash("sha256").update(file).digest("hex").slice(0, 16);
}

/** In the order that the README's table lists them, and then the rest by name. */
function docFiles(root: string): string[] {
  const readme = existsSync(join(root, "README.md")) ? readText(join(root, "README.md")) : "";
  const table = readme.match(/^\|.*/gm)?.join("\n") ?? "";
  const linked = [...table.matchAll(/\]\(docs\/([^)#]+)/g)].map(([, file]) => file ?? "");
  const files = listFiles(join(root, "docs")).filter((file) => file.endsWith(".md"));
  return [...new Set([...linked, ...files])].filter((file) => files.includes(file));
}

/** `d6` names both `d6.md` and `d6-rulings.md`. */
function lists({ data }: Source, rule: "only" | "except", file: string): boolean | undefined {
  const names = isData(data.docs) ? data.docs[rule] : undefined;
  if (!Array.isArray(names)) return undefined;
  return names.some((name) => file === `${String(name)}.md` || file.startsWith(`${String(name)}-`));
}

function homeOf(file: string, entries: Source[]): Source | undefined {
  return (
    entries.find((entry) => lists(entry, "only", file)) ??
    entries.find((entry) => lists(entry, "except", file) === false)
  );
}

export function withManualPages(pack: PackSource, root: string): PackSource {
  const homes = new Map(docFiles(root).map((file) => [file, homeOf(file, pack.entries)]));

  function uuidOf(href: string, from: string): string | null {
    const [path, anchor] = href.split("#");
    const file = path ? posix.join(posix.dirname(from), path) : from;
    const home = homes.get(file);
    if (!home) return null;
    const entry = `Compendium.${SYSTEM_ID}.${pack.name}.JournalEntry.${String(home.data._id)}`;
    return `${entry}.JournalEntryPage.${pageId(file)}${anchor ? `#${anchor}` : ""}`;
  }

  function page(file: string): Data {
    const [, name, body = ""] = /^\s*# +([^\r\n]+)(.*)$/s.exec(readText(join(root, "docs", file))) ?? [];
    if (!name) throw new Error(`docs/${file} must begin with its title, as "# Title".`);
    const content = manualHtml(body, (href) => uuidOf(href, file));
    return { _id: pageId(file), name: name.trim(), type: "text", text: { format: 1, content } };
  }

  const entries = pack.entries.map((entry) => {
    const { docs, ...fields } = entry.data;
    if (docs === undefined) return entry;
    if (!isData(docs) || !Array.isArray(docs.only ?? docs.except)) {
      throw new Error(`${entry.file}: "docs" needs a list of page names under "only" or "except".`);
    }
    const files = [...homes.keys()].filter((file) => homes.get(file) === entry);
    return { ...entry, data: { ...fields, pages: files.map(page) } };
  });
  return { ...pack, entries };
}
