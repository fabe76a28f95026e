/** Carries the user's own files from the installed version into the new one. */
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { isDatabase, type Shipped, shippedIn } from "./shipped-files";

export interface Renamed {
  from: string;
  to: string;
}

function kindOf(path: string): "file" | "folder" | "other" | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.isDirectory()) return "folder";
  return stats.isFile() ? "file" : "other";
}

function freeName(path: string, folders: readonly string[]): string {
  const { dir, name, ext } = posix.parse(path);
  for (let count = 1; ; count++) {
    const free = posix.join(dir, `${name}-yours${count > 1 ? `-${count}` : ""}${ext}`);
    if (folders.every((folder) => !kindOf(join(folder, free)))) return free;
  }
}

/** The user's files, links and whole folders. A folder that both fill is looked into; two databases cannot be mixed. */
function* ownPaths(old: string, fresh: string, shipped: Shipped, folder = ""): Generator<string> {
  for (const name of readdirSync(join(old, folder))) {
    const path = posix.join(folder, name);
    const [from, to] = [join(old, path), join(fresh, path)];
    const isShared = kindOf(to) === "folder" ? shipped.hasFolder(path) || !isDatabase(to) : false;
    if (kindOf(from) !== "folder") {
      if (!shipped.hasFile(path)) yield path;
    } else if (isShared || (!kindOf(to) && shipped.hasFolder(path))) yield* ownPaths(old, fresh, shipped, path);
    else yield path;
  }
}

function isSameFile(one: string, other: string): boolean {
  return kindOf(one) === "file" && kindOf(other) === "file" && readFileSync(one).equals(readFileSync(other));
}

/** Copies, so that `old` stays whole until the swap. Gives those that had to make way for a new file of ours. */
export function keepOwnFiles(old: string, fresh: string): Renamed[] {
  if (!existsSync(old)) return [];
  const renamed: Renamed[] = [];
  for (const from of ownPaths(old, fresh, shippedIn(old))) {
    if (isSameFile(join(old, from), join(fresh, from))) continue;
    const to = kindOf(join(fresh, from)) ? freeName(from, [old, fresh]) : from;
    if (to !== from) renamed.push({ from, to });
    mkdirSync(dirname(join(fresh, to)), { recursive: true });
    cpSync(join(old, from), join(fresh, to), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
  return renamed;
}
