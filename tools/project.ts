import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };

export const SYSTEM_ID = manifest.name;
export const VERSION = manifest.version;
export const ROOT = resolve(import.meta.dirname, "..");

/** Builds that run side by side each name an output folder of their own. */
export const OUT = resolve(process.env.MB_OUT || ROOT);
export const DIST = join(OUT, "dist");
export const BUILD = join(OUT, "build");
