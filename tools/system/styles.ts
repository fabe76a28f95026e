import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundle } from "lightningcss";
import { messageOf } from "../errors";
import { writeFile } from "../files";
import { SYSTEM_ID } from "../project";

const FONTS = ["bevan-latin-400-normal.woff2", "bevan-latin-ext-400-normal.woff2"];

/** Inlines every `@import`. URLs stay as written, so write them relative to the shipped `styles/` folder. */
export function writeStyles(root: string, dist: string): void {
  try {
    const { code } = bundle({ filename: join(root, "styles/main.css") });
    writeFile(join(dist, "styles", `${SYSTEM_ID}.css`), code);
  } catch (error) {
    const { fileName = "styles/main.css", loc } = error as { fileName?: string; loc?: { line: number } };
    throw new Error(`${fileName}:${loc?.line ?? 1}: ${messageOf(error)}`, { cause: error });
  }
}

export function copyFonts(dist: string): void {
  const bevan = dirname(createRequire(import.meta.url).resolve("@fontsource/bevan/package.json"));
  for (const font of FONTS) cpSync(join(bevan, "files", font), join(dist, "fonts", font));
  cpSync(join(bevan, "LICENSE"), join(dist, "fonts/LICENSE"));
}
