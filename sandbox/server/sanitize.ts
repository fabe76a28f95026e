import sanitizeHtml from "sanitize-html";
import { embeddedIn } from "../client/common/hierarchy";
import { isPlainObject } from "../client/common/objects";
import { splitKey } from "../client/common/operators";
import type { Data, Manifest, Source } from "../protocol";

const words = (list: string): string[] => list.split(/\s+/);
const CONTROL = words("disabled name value type placeholder readonly required");

/** After Foundry's `ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`, less frames, media and most custom elements. */
const RULES: sanitizeHtml.IOptions = {
  allowedTags: words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b
    i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button
    datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img enriched-content
    secret-block`),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang"),
    a: words("href name target rel"),
    button: CONTROL,
    details: ["name", "open"],
    "enriched-content": ["enricher"],
    img: words("height src width alt"),
    input: [...CONTROL, ...words("checked max min step")],
    label: ["for"],
    meter: words("value min max low high optimum"),
    option: words("disabled selected value"),
    progress: ["max", "value"],
    select: CONTROL,
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedSchemes: ["http", "https", "data", "mailto"],
};

const CORE_HTML: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function sanitizePath(data: unknown, [head, ...rest]: string[]): void {
  if (typeof data !== "object" || data === null) return;
  for (const [key, value] of Object.entries(data)) {
    if (head !== "*" && splitKey(key).name !== head) continue;
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") Reflect.set(data, key, sanitizeHtml(value, RULES));
  }
}

/** Clean, in place, the core HTML fields and those that the manifest declares. `stored` is what `data` changes. */
export function sanitize(manifest: Manifest, documentName: string, data: Data, stored?: Data): void {
  const type = String(data.type ?? data["==type"] ?? stored?.type);
  const declared = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[documentName] ?? []), ...declared.map((field) => `system.${field}`)]) {
    sanitizePath(data, path.split("."));
  }
  for (const [field, childName] of Object.entries(embeddedIn(documentName))) {
    const storedChildren = (stored?.[field] ?? []) as Source[];
    for (const child of [data[field], data[`==${field}`]].flat().filter(isPlainObject)) {
      sanitize(
        manifest,
        childName,
        child,
        storedChildren.find(({ _id }) => _id === child._id),
      );
    }
  }
}
