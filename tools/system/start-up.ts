import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SYSTEM_ID } from "../project";

/** `import "./a.js"` and `from "./a.js"`, but not `import("./a.js")`. */
const STATIC_IMPORT = /\b(?:from|import)\s*["'](\.\.?\/[^"']+\.js)["']/g;

/** The bytes of the built entry, and of each chunk that loads with it. */
export function startUpScripts(dist: string): Map<string, number> {
  const sizes = new Map([[join(dist, `${SYSTEM_ID}.js`), 0]]);
  // A Map's iterator also visits what is added on the way.
  for (const file of sizes.keys()) {
    const code = readFileSync(file, "utf8");
    sizes.set(file, Buffer.byteLength(code));
    for (const [, path = ""] of code.matchAll(STATIC_IMPORT)) {
      const chunk = join(dirname(file), path);
      if (!sizes.has(chunk)) sizes.set(chunk, 0);
    }
  }
  return sizes;
}
