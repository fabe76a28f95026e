/** Which files in the system's folder are ours. All the others are the user's. */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles, readJson } from "../files";
import FIRST_RELEASE from "./files-0.1.0.json" with { type: "json" };

/** Every install and every zip holds this list of its own files. */
export const FILE_LIST = "shipped-files.json";

/** Version 0.1.0 wrote no list, and its scripts' names depend on the build. */
const FIRST_RELEASE_SCRIPT = /^chunks\/[a-z-]+-[\w-]{8}\.js(\.map)?$/;

/** A pack is a LevelDB database, which renames its files whenever Foundry opens it. */
const DATABASE_FILE = /^(CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(ldb|log|sst|dbtmp))$/;

export function fileListOf(built: string): string {
  return `${JSON.stringify({ files: listFiles(built) }, null, 2)}\n`;
}

function readFileList(folder: string): string[] | null {
  try {
    const { files } = readJson(join(folder, FILE_LIST));
    return Array.isArray(files) ? files.map(String) : null;
  } catch {
    return null;
  }
}

/** Each takes a path within the system's folder, with forward slashes. */
export interface Shipped {
  hasFile(path: string): boolean;
  hasFolder(path: string): boolean;
}

export function shippedIn(folder: string): Shipped {
  const listed = readFileList(folder);
  const files = new Set([FILE_LIST, ...(listed ?? FIRST_RELEASE)]);
  const paths = [...files, ...(listed ? [] : ["chunks/"])];
  return {
    hasFile: (path) =>
      files.has(path) ||
      (!listed && FIRST_RELEASE_SCRIPT.test(path)) ||
      (DATABASE_FILE.test(posix.basename(path)) && files.has(`${posix.dirname(path)}/CURRENT`)),
    hasFolder: (path) => paths.some((file) => file.startsWith(`${path}/`)),
  };
}

export function isDatabase(folder: string): boolean {
  return existsSync(join(folder, "CURRENT"));
}
