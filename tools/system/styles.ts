import { cpSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundle } from "lightningcss";
import { messageOf } from "../errors";
import { writeFile } from "../files";
import { SYSTEM_ID } from "../project";
import { gameFolders } from "./games";

const FONTS = ["bevan-latin-400-normal.woff2", "bevan-latin-ext-400-normal.woff2"];

/** Inlines every `@import`. URLs stay as written, so write them relative to the shipped `styles/` folder. */
export function writeStyles(root: string, dist: string, games = gameFolders(root)): void {
  const own = games.map((game) => join(game, "styles/index.css")).filter((file) => existsSync(file));
  try {
    const sheets = [join(root, "styles/main.css"), ...own].map((filename) => bundle({ filename }).code);
    writeFile(join(dist, "styles", `${SYSTEM_ID}.css`), Buffer.concat(sheets));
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
