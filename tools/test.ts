import { spawnSync } from "node:child_process";
import { runCommand } from "./errors";
import { ROOT } from "./project";
import { ensureBrowser } from "./setup/install-browser";
import { buildForTests } from "./targets";

const isAll = process.argv.includes("--all");

/** The linter's type check is TypeScript's native port, and many times faster than `tsc`. */
const STEPS = ["lint", "check:format", isAll ? "check:types" : "check:quick", "test:unit", "test:e2e"];

function passes(step: string, env = {}): boolean {
  const environment = { ...process.env, MB_BUILT: "1", ...(isAll && { MB_ALL: "1" }), ...env };
  // Windows can start npm only through a shell.
  return spawnSync(`npm run ${step}`, { cwd: ROOT, shell: true, env: environment, stdio: "inherit" }).status === 0;
}

// Every step runs, so that one run shows all that is wrong. They take turns, since each keeps two cores busy.
await runCommand(async () => {
  ensureBrowser();
  await buildForTests();
  const failed = STEPS.filter((step) => !passes(step));
  if (isAll && !passes("test:unit -- --project memory", { MB_GENERATION: "13" })) failed.push("test:unit as v13");
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nPassed: ${STEPS.join(", ")}`);
  if (failed.length > 0) process.exitCode = 1;
});
