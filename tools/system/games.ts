/** A game is one folder: its source, and beside that its `manifest.json`, `lang/`, `styles/` and `templates/`. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Data, isData } from "../data";
import { readJson } from "../files";

/** MasterBook first, since the others' styles and compendia come after its own. */
export function gameFolders(root: string): string[] {
  const folder = join(root, "src/rulesets");
  const names = existsSync(folder) ? readdirSync(folder).toSorted() : [];
  return [...new Set([...names.filter((name) => name === "masterbook"), ...names])].map((name) => join(folder, name));
}

/** The name that a game's templates are served under. */
export function idOf(game: string): string {
  return basename(game);
}

function manifestsOf(games: readonly string[]): Data[] {
  return games.map((game) => join(game, "manifest.json")).flatMap((file) => (existsSync(file) ? [readJson(file)] : []));
}

function listed(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** `system.json`, with each game's compendia. */
export function readManifest(root: string, games = gameFolders(root)): Data {
  const shared = readJson(join(root, "system.json"));
  const all = [...manifestsOf(games), shared];
  const joined = (key: string): unknown[] => all.flatMap((manifest) => listed(manifest[key]));
  return { ...shared, packs: joined("packs"), packFolders: joined("packFolders") };
}

/** `template.json`, with each game's document types. */
export function readTemplate(root: string, games = gameFolders(root)): Data {
  const own = manifestsOf(games).flatMap(({ documentTypes }) => (isData(documentTypes) ? [documentTypes] : []));
  const entries = Object.entries(readJson(join(root, "template.json"))).map(([name, entry]) => {
    const types = [...own.flatMap((each) => Object.keys(each[name] ?? {})), ...listed(isData(entry) && entry.types)];
    return [name, { ...(isData(entry) && entry), types }];
  });
  return Object.fromEntries(entries) as Data;
}
