import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { listFiles, readText } from "../files";
import { ROOT } from "../project";
import { useScratch } from "../scratch";
import { withManualPages } from "./manual";
import { manualHtml } from "./manual-html";
import { readPackSource } from "./sources";

const scratch = useScratch();
const SOURCE = `entries:
  - { _id: main, name: Main, docs: { except: [installing] } }
  - { _id: other, name: Other, docs: { only: [d6] } }`;

function entriesIn(root) {
  return withManualPages(readPackSource(root, "manual", "JournalEntry"), root).entries.map(({ data }) => data);
}

const build = (files) => entriesIn(scratch({ "packs/manual/manual.yaml": SOURCE, ...files }));
const names = ({ pages }) => pages.map(({ name }) => name);

test("each page finds its entry, in the README's order", () => {
  const [main, other] = build({
    "README.md": "See [A](docs/a.md).\n\n| [Z](docs/z.md) | [Gone](docs/gone.md) |",
    "docs/a.md": "# A",
    "docs/z.md": "\uFEFF# Z\r\n\r\nText\r\n",
    "docs/installing.md": "# Installing",
    "docs/d6.md": "# D6",
    "docs/d6-rulings.md": "# Rulings",
    "docs/d66.md": "# D66",
  });
  expect(names(main)).toEqual(["Z", "A", "D66"]);
  expect(names(other)).toEqual(["Rulings", "D6"]);
  expect(main.pages[0].text.content).toBe("<p>Text</p>\n");
});

test("a page keeps its id when its title, text and neighbours change", () => {
  const [before] = build({ "docs/b.md": "# B" })[0].pages;
  const [, after] = build({ "docs/a.md": "# A", "docs/b.md": "# New\nText" })[0].pages;
  expect(after._id).toBe(before._id);
  expect(after._id).toMatch(/^[a-z0-9]{16}$/);
});

test("links lead to pages, or become text when they leave the manual", () => {
  const links = "[the `d6` game](d6.md#wild-die) [set-up](installing.md) [code](../src) [site](https://example.com)";
  const [main, other] = build({ "docs/a.md": `# A\n${links}`, "docs/d6.md": "# D6", "docs/installing.md": "# I" });
  const uuid = `Compendium.masterbook-ez.manual.JournalEntry.other.JournalEntryPage.${other.pages[0]._id}`;
  expect(main.pages[0].text.content).toBe(
    `<p>@UUID[${uuid}#wild-die]{the d6 game} set-up code <a href="https://example.com">site</a></p>\n`,
  );
});

test("a page with no title is refused by name", () => {
  expect(() => build({ "docs/a.md": "Text" })).toThrow("docs/a.md must begin with its title");
});

test("images are dropped", () => {
  expect(manualHtml('![A sheet](a.png)\n\nText <img src="b.png">', () => null)).toBe("<p>Text </p>\n");
});

test.each(["`CODE`", "```js\nCODE\n```"])("no enricher can match inside %j", (frame) => {
  const code = "[[/check stealth 12]] [[[1]]] @UUID[Actor.x]{a}";
  const texts = manualHtml(frame.replace("CODE", `${code} <b>`), () => null).split(/<[^>]+>/);
  expect(texts.join("").trim()).toBe(`${code} &lt;b&gt;`);
  expect(texts.filter((text) => /\[\[|@UUID\[/.test(text))).toEqual([]);
});

test("the shipped manual has the players' pages and not the contributors'", () => {
  const [main] = entriesIn(ROOT);
  expect(names(main)).toEqual(expect.arrayContaining(["Playing MasterBook EZ", "Running MasterBook EZ"]));
  for (const title of ["Installing", "Contributing", "The practice table"]) expect(names(main)).not.toContain(title);
});

test("every link between pages of the docs leads to a file", () => {
  const files = listFiles(join(ROOT, "docs"));
  const dead = files
    .filter((file) => file.endsWith(".md"))
    .flatMap((file) =>
      [...readText(join(ROOT, "docs", file)).matchAll(/\]\(([\w-]+\.md)[#)]/g)]
        .filter(([, target]) => !files.includes(posix.join(posix.dirname(file), target)))
        .map(([, target]) => `${file}: ${target}`),
    );
  expect(dead).toEqual([]);
});
