import DOMPurify from "dompurify";

/** Forms, classes and data attributes survive. Scripts, inline handlers, style sheets and SVG do not. */
export function cleanHTML(source: string): string {
  return DOMPurify.sanitize(source, {
    USE_PROFILES: { html: true },
    ADD_TAGS: ["prose-mirror", "enriched-content"],
    ADD_ATTR: ["toggled", "enricher", "autofocus"],
    FORBID_TAGS: ["style", "template", "canvas", "dialog"],
    // A field may be named "name" or "title".
    SANITIZE_DOM: false,
  });
}
