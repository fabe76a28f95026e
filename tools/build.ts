import { join } from "node:path";
import { build } from "vite";
import { runCommand } from "./errors";
import { BUILD, ROOT } from "./project";
import { buildSystem } from "./system/build";

async function buildTable(): Promise<void> {
  await build({
    configFile: join(ROOT, "sandbox/vite.config.ts"),
    root: join(ROOT, "sandbox/client"),
    logLevel: "warn",
    build: { outDir: join(BUILD, "table"), emptyOutDir: true, reportCompressedSize: false },
  });
}

const TARGETS = new Map([
  ["system", buildSystem],
  ["table", buildTable],
]);

await runCommand(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...TARGETS.keys()];
  for (const name of names) {
    const buildTarget = TARGETS.get(name);
    if (!buildTarget)
      throw new Error(`There is no build target "${name}". Choose from: ${[...TARGETS.keys()].join(", ")}.`);
    await buildTarget();
  }
});
