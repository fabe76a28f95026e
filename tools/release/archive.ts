import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { FILE_LIST, fileListOf } from "../cli/shipped-files";
import { listFiles, readJson, writeFile, writeJson } from "../files";
import { SYSTEM_ID } from "../project";
import type { Addresses } from "./addresses";

/** Writes the manifest, and the zip with that same manifest at its top level. Returns both paths. */
export function writeRelease(dist: string, folder: string, addresses: Addresses): string[] {
  const manifestFile = join(folder, "system.json");
  writeJson(manifestFile, { ...readJson(join(dist, "system.json")), ...addresses });

  const files = Object.fromEntries(listFiles(dist).map((path) => [path, readFileSync(join(dist, path))]));
  const zipFile = join(folder, `${SYSTEM_ID}.zip`);
  const written = { "system.json": readFileSync(manifestFile), [FILE_LIST]: strToU8(fileListOf(dist)) };
  writeFile(zipFile, zipSync({ ...files, ...written }, { level: 9 }));
  return [zipFile, manifestFile];
}
