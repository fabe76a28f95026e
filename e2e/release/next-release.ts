/** Builds the system as a later release would be: the same code, with one migration to format 2. */
import { cpSync } from "node:fs";
import { build } from "vite";
import { DIST } from "../../tools/project";
import viteConfig from "../../vite.config";

// Running any of these twice shows in the result.
const MIGRATION = `export const MIGRATIONS = [(system, { type }) => ({
  ...system,
  ...("concept" in system && { concept: system.concept + "!" }),
  ...(type === "weapon" && "damage" in system && { damage: system.damage + 100 }),
  ...(type === "check" && { title: system.title + "!" }),
})];`;

export async function buildNextRelease(folder: string): Promise<void> {
  cpSync(DIST, folder, { recursive: true });
  await build({
    ...viteConfig,
    configFile: false,
    logLevel: "error",
    build: { ...viteConfig.build, outDir: folder },
    plugins: [{ name: "format-2", load: (id) => (id.endsWith("/migrations/list.ts") ? MIGRATION : null) }],
  });
}
