import { join } from "node:path";
import { build } from "vite";
import packageJson from "../package.json" with { type: "json" };
import { compilePacks } from "./packs/compile";
import { BUILD, DIST, ROOT, SYSTEM_ID } from "./project";
import { buildSystem } from "./system/build";
import { readManifest } from "./system/games";
import { writeIcons } from "./system/icons";

async function buildPacks(): Promise<void> {
  await compilePacks(ROOT, readManifest(ROOT), DIST);
  writeIcons(ROOT, DIST);
}

async function buildTable(): Promise<void> {
  await build({
    configFile: join(ROOT, "sandbox/vite.config.ts"),
    root: join(ROOT, "sandbox/client"),
    logLevel: "warn",
    build: { outDir: join(BUILD, "table"), emptyOutDir: true, reportCompressedSize: false },
  });
}

async function buildCli(): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    // An installed package has only its `dependencies`, so everything else is bundled.
    ssr: { noExternal: true, external: Object.keys(packageJson.dependencies) },
    build: {
      ssr: "tools/cli/bin.ts",
      outDir: join(BUILD, "cli"),
      emptyOutDir: true,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: `${SYSTEM_ID}.mjs`, chunkFileNames: "[name].mjs" } },
    },
  });
}

const TARGETS = new Map([
  ["system", buildSystem],
  ["packs", buildPacks],
  ["table", buildTable],
  ["cli", buildCli],
]);

/** Builds the named targets in order, or all of them when none is named. */
export async function buildTargets(names: string[]): Promise<void> {
  const known = [...TARGETS.keys()];
  const unknown = names.find((name) => !TARGETS.has(name));
  if (unknown !== undefined) throw new Error(`There is no build target "${unknown}". Choose from ${known.join(", ")}.`);
  for (const name of names.length > 0 ? names : known) await TARGETS.get(name)?.();
}

/** What tests run against. `npm test` builds it once for all its steps, which then read it side by side. */
export async function buildForTests(): Promise<void> {
  if (!process.env.MB_BUILT) await buildTargets(["system", "packs", "table"]);
}
