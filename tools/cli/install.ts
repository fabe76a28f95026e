import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors";
import { SYSTEM_ID } from "../project";

/** Copies beside the target first and then swaps by renaming, so that the target is never half written. */
function replaceFolder(source: string, target: string, staging: string): void {
  const fresh = join(staging, "new");
  const old = join(staging, "old");
  cpSync(source, fresh, { recursive: true, dereference: true });
  const hasOld = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (hasOld) renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (hasOld) renameSync(old, target);
    throw error;
  }
}

/** Installs the built system under Foundry's user data folder, and returns where. */
export function installSystem(source: string, dataFolder: string): string {
  if (!existsSync(join(source, "system.json")))
    throw new Error(`${source} holds no built system. Run "npm run build".`);
  const systems = join(dataFolder, "Data/systems");
  const target = join(systems, SYSTEM_ID);
  if (existsSync(join(target, ".git"))) {
    throw new Error(`${target} is a git checkout, which installing would delete. Move it elsewhere first.`);
  }

  let staging: string | undefined;
  try {
    mkdirSync(systems, { recursive: true });
    staging = mkdtempSync(join(systems, `.${SYSTEM_ID}-`));
    replaceFolder(source, target, staging);
  } catch (error) {
    const stranded = staging && existsSync(join(staging, "old")) ? join(staging, "old") : undefined;
    if (staging && !stranded) rmSync(staging, { recursive: true, force: true });
    const state = stranded ? `The earlier version is whole in ${stranded}.` : "Nothing was changed.";
    const advice = "Close Foundry, and check that you may write to that folder.";
    throw new Error(`Could not install in ${target}: ${messageOf(error)}\n${state} ${advice}`, { cause: error });
  }
  rmSync(staging, { recursive: true, force: true });
  return target;
}
