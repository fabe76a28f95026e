import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors";
import { SYSTEM_ID } from "../project";
import { keepOwnFiles, type Renamed } from "./own-files";
import { FILE_LIST, fileListOf } from "./shipped-files";

export interface Installed {
  target: string;
  /** What the user should know or do, though the system is in place. */
  remarks: string[];
}

/** Copies beside the target first and then swaps by renaming, so that the target is never half written. */
function replaceFolder(source: string, target: string, staging: string): Renamed[] {
  const fresh = join(staging, "new");
  const old = join(staging, "old");
  cpSync(source, fresh, { recursive: true, dereference: true });
  writeFileSync(join(fresh, FILE_LIST), fileListOf(source));
  const renamed = keepOwnFiles(target, fresh);
  const hasOld = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (hasOld) renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (hasOld) renameSync(old, target);
    throw error;
  }
  return renamed;
}

/** A folder that will not go changes nothing about what was installed. */
function remove(staging: string): string[] {
  try {
    rmSync(staging, { recursive: true, force: true });
    return [];
  } catch (error) {
    return [`Could not remove ${staging}, which is no longer needed: ${messageOf(error)}\nDelete it when you can.`];
  }
}

/** Installs the built system under Foundry's user data folder. */
export function installSystem(source: string, dataFolder: string): Installed {
  if (!existsSync(join(source, "system.json")))
    throw new Error(`${source} holds no built system. Run "npm run build".`);
  const systems = join(dataFolder, "Data/systems");
  const target = join(systems, SYSTEM_ID);
  if (existsSync(join(target, ".git"))) {
    throw new Error(`${target} is a git checkout, which installing would overwrite. Move it elsewhere first.`);
  }

  let staging: string | undefined;
  let renamed: Renamed[];
  try {
    mkdirSync(systems, { recursive: true });
    staging = mkdtempSync(join(systems, `.${SYSTEM_ID}-`));
    renamed = replaceFolder(source, target, staging);
  } catch (error) {
    const stranded = staging && existsSync(join(staging, "old")) ? join(staging, "old") : undefined;
    const left = staging && !stranded ? remove(staging) : [];
    const state = stranded ? `The earlier version is whole in ${stranded}.` : "Nothing was changed.";
    const advice = "Close Foundry, and check that you may write to that folder.";
    const lines = [`Could not install in ${target}: ${messageOf(error)}`, `${state} ${advice}`, ...left];
    throw new Error(lines.join("\n"), { cause: error });
  }
  const moves = renamed.map(({ from, to }) => `This version has its own ${from}, so yours is now ${to}.`);
  return { target, remarks: [...moves, ...remove(staging)] };
}
