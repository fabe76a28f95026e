import { spawnSync } from "node:child_process";
import { ROOT } from "./project";

const STEPS = ["lint", "check:format", "check:types", "test:unit", "test:e2e"];

// Every step runs, so that one run shows all that is wrong. Windows can start npm only through a shell.
const failed = STEPS.filter(
  (step) => spawnSync(`npm run ${step}`, { cwd: ROOT, shell: true, stdio: "inherit" }).status !== 0,
);

console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nPassed: ${STEPS.join(", ")}`);
process.exitCode = failed.length > 0 ? 1 : 0;
