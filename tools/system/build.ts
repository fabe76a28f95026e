import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import viteConfig from "../../vite.config";
import { readJson, writeJson } from "../files";
import { DIST, ROOT, VERSION } from "../project";
import { writeIcons } from "./icons";
import { readLanguage } from "./language";
import { shippedManifest } from "./manifest";
import { copyFonts, writeStyles } from "./styles";

function clearAllButPacks(): void {
  mkdirSync(DIST, { recursive: true });
  for (const name of readdirSync(DIST)) {
    if (name !== "packs") rmSync(join(DIST, name), { recursive: true });
  }
}

function writeManifest(): void {
  const manifest = readJson(join(ROOT, "system.json"));
  const template = readJson(join(ROOT, "template.json"));
  writeJson(join(DIST, "system.json"), shippedManifest(manifest, template, VERSION));
}

/** Writes all of the system folder but its compendium packs. */
export async function buildSystem(): Promise<void> {
  clearAllButPacks();
  writeManifest();
  writeJson(join(DIST, "lang/en.json"), readLanguage(ROOT));
  writeStyles(ROOT, DIST);
  writeIcons(ROOT, DIST);
  copyFonts(DIST);
  for (const folder of ["templates", "assets"]) cpSync(join(ROOT, folder), join(DIST, folder), { recursive: true });
  cpSync(join(ROOT, "LICENSE"), join(DIST, "LICENSE"));
  await build({ ...viteConfig, configFile: false, logLevel: "warn" });
}
