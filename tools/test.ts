import { spawn } from "node:child_process";
import { once } from "node:events";
import { runCommand } from "./errors";
import { ROOT } from "./project";
import { ensureBrowser } from "./setup/install-browser";
import { buildForTests } from "./targets";

const isAll = process.argv.includes("--all");

/** The linter's type check is TypeScript's native port, and many times faster than `tsc`. */
const STEPS = ["lint", "check:format", isAll ? "check:types" : "check:quick", "test:unit"];

const failed: string[] = [];

/** A step that is not `live` prints only once it is over, so that two outputs never mix. */
async function step(name: string, { live = false, env = {} } = {}): Promise<void> {
  const environment = { ...process.env, MB_BUILT: "1", ...(isAll && { MB_ALL: "1" }), ...env };
  // Windows can start npm only through a shell.
  const child = spawn(`npm run ${name}`, {
    cwd: ROOT,
    shell: true,
    env: environment,
    stdio: live ? "inherit" : "pipe",
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => output.push(chunk));
  const [status] = (await once(child, "close")) as [number | null];
  process.stdout.write(Buffer.concat(output));
  if (status !== 0) failed.push(name);
}

async function besideTheBrowser(): Promise<void> {
  for (const name of STEPS) await step(name);
  if (isAll) await step("test:unit -- --project memory", { env: { MB_GENERATION: "13" } });
}

// Every step runs, so that one run shows all that is wrong.
await runCommand(async () => {
  ensureBrowser();
  await buildForTests();
  await Promise.all([step("test:e2e", { live: true }), besideTheBrowser()]);
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nPassed: ${STEPS.join(", ")}, test:e2e`);
  if (failed.length > 0) process.exitCode = 1;
});
