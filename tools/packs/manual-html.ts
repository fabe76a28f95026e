import { Marked, type Token } from "marked";

/** The UUID that a relative link leads to, or null when it leads out of the manual. */
export type ResolveLink = (href: string) => string | null;

function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Foundry enriches each text node, code too. An element around the first character of `[[` or `@UUID[` splits it. */
function verbatim(code: string): string {
  return escape(code).replaceAll(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>");
}

/** A content link's label is one run of text, which ends at the first closing brace. */
function plainText(tokens: Token[]): string {
  const texts = tokens.map((token) => {
    if (token.type === "image") return "";
    if ("tokens" in token && token.tokens) return plainText(token.tokens);
    return "text" in token ? String(token.text) : " ";
  });
  return texts.join("").replaceAll(/\s+/g, " ").replaceAll("{", "(").replaceAll("}", ")");
}

/** A page of the docs as a journal page holds it: with content links, without images, and with its code left as text. */
export function manualHtml(markdown: string, resolve: ResolveLink): string {
  const marked = new Marked({
    renderer: {
      image: () => "",
      html: ({ text }) => text.replaceAll(/<(?:img|source|\/?picture)\b[^>]*>/g, ""),
      code: ({ text }) => `<pre><code>${verbatim(text)}</code></pre>\n`,
      codespan: ({ text }) => `<code>${verbatim(text)}</code>`,
      link({ href, tokens }) {
        if (/^[a-z]+:/i.test(href)) return false;
        const uuid = resolve(href);
        const label = escape(plainText(tokens));
        return uuid && label ? `@UUID[${uuid}]{${label}}` : this.parser.parseInline(tokens);
      },
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll(/<p>\s*<\/p>\n?/g, "");
}
