import { join } from "node:path";
import { startTable } from "../../sandbox/server/index";
import { codeOf, runCommand } from "../errors";
import type { TableOptions } from "./table-options";

/** Serves the practice table until the process is told to stop. */
export async function serveTable(root: string, options: TableOptions): Promise<void> {
  const folders = { systemDir: join(root, "dist"), clientDir: join(root, "build/table") };
  const table = await startTable({ ...folders, ...options }).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new Error(`Port ${options.port} is in use. Choose another with --port or PORT.`, { cause: error });
  });

  // Ctrl+C under npm arrives twice, and the second must not cut the last save short.
  let closing: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      closing ??= runCommand(() => table.close()).then(() => process.exit());
    });
  }
  console.log(`The practice table (as Foundry v${options.generation}) is at ${table.url}`);
  console.log(`Its world is kept in ${options.worldFile}\nPress Ctrl+C to stop.`);
}
