import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { ROOT } from "../project";

/** Runs a program in the project's root, showing its output. Throws if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) throw new Error(`Failed: ${[program, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
}

export function runPlaywright(args: string[]): void {
  run(process.execPath, [createRequire(import.meta.url).resolve("@playwright/test/cli"), ...args]);
}
