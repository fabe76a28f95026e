import { join } from "node:path";
import { parse } from "yaml";
import { isData, merge, type Data } from "../data";
import { messageOf } from "../errors";
import { listFiles, readText } from "../files";

/** A document as its YAML source gives it. */
export interface Source {
  file: string;
  data: Data;
}

export interface PackSource {
  name: string;
  /** The document name, such as Item or Actor. */
  type: string;
  folders: Source[];
  entries: Source[];
}

const FILE_KEYS = ["folder", "defaults", "entries"];

interface SourceFile {
  folder: Data | undefined;
  entries: Data[];
}

function parseSourceFile(text: string): SourceFile {
  const content: unknown = parse(text);
  if (!isData(content)) throw new Error(`Expected the keys ${FILE_KEYS.join(", ")}.`);
  const stray = Object.keys(content).find((key) => !FILE_KEYS.includes(key));
  if (stray) throw new Error(`Unknown key "${stray}". Expected ${FILE_KEYS.join(", ")}.`);

  const { folder, defaults = {}, entries } = content;
  if (folder !== undefined && !isData(folder)) throw new Error(`"folder" must be a mapping with an _id and a name.`);
  if (!isData(defaults)) throw new Error(`"defaults" must be a mapping.`);
  if (!Array.isArray(entries) || !entries.every(isData)) throw new Error(`"entries" must be a list of documents.`);
  return { folder, entries: entries.map((entry) => merge({ folder: folder?._id ?? null, ...defaults }, entry)) };
}

/** Reads `packs/<name>/`. Each file holds `entries`, with the `defaults` and the `folder` that they share. */
export function readPackSource(root: string, name: string, type: string): PackSource {
  const pack: PackSource = { name, type, folders: [], entries: [] };
  for (const path of listFiles(join(root, "packs", name)).filter((file) => /\.ya?ml$/.test(file))) {
    const file = `packs/${name}/${path}`;
    try {
      const { folder, entries } = parseSourceFile(readText(join(root, file)));
      if (folder) pack.folders.push({ file, data: { type, folder: null, sorting: "a", ...folder } });
      pack.entries.push(...entries.map((data) => ({ file, data })));
    } catch (error) {
      throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
    }
  }
  if (pack.entries.length === 0)
    throw new Error(`system.json declares the pack "${name}", but packs/${name} has no entries.`);
  return pack;
}

/** The sources of every pack that the manifest declares. */
export function readPackSources(root: string, manifest: Data): PackSource[] {
  const declared = Array.isArray(manifest.packs) ? manifest.packs.filter(isData) : [];
  const files = listFiles(join(root, "packs")).filter((file) => /\.ya?ml$/.test(file));
  const stray = files.find((file) => !declared.some(({ name }) => file.startsWith(`${String(name)}/`)));
  if (stray) throw new Error(`packs/${stray} belongs to no pack that system.json declares.`);

  return declared.map(({ name, type, path }) => {
    if (typeof name !== "string" || typeof type !== "string") {
      throw new Error("Each pack in system.json needs a name and a type.");
    }
    if (path !== undefined && path !== `packs/${name}`) {
      throw new Error(`The path of the pack "${name}" in system.json must be packs/${name}.`);
    }
    return readPackSource(root, name, type);
  });
}
