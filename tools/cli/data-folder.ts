import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readJson } from "../files";
import { appDataFolder, typedPath, type Machine } from "./machine";

const HINT = `Pass --data with the "User Data Path" from Foundry's Application Configuration.`;

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Foundry's user data folder, from a path to it, to its `Data` folder or to `Data/systems`. */
export function checkDataFolder(text: string, machine: Machine): string {
  const folder = typedPath(text, machine);
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. ${HINT}`);
  if (!isFolder(folder)) throw new Error(`${folder} is a file, not a folder. ${HINT}`);
  if (isFolder(join(folder, "Data"))) return folder;

  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(data) === "Data" && isFolder(join(data, "systems"))) return dirname(data);
  throw new Error(`${folder} is not Foundry's user data folder: it has no Data folder inside. ${HINT}`);
}

function usualPlaces(machine: Machine): string[] {
  const { platform, home } = machine;
  const others = platform === "win32" || platform === "darwin" ? [] : [join(home, ".local/share"), home, "/local"];
  return [...new Set([appDataFolder(machine), ...others])].map((parent) => join(parent, "FoundryVTT"));
}

/** When a user moves their data, Foundry leaves the new path in the old place's options. */
function movedTo(folder: string): string | undefined {
  const options = join(folder, "Config/options.json");
  const dataPath = existsSync(options) ? readJson(options).dataPath : undefined;
  return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : undefined;
}

export function findDataFolder(machine: Machine): string {
  const named = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (named) return checkDataFolder(named, machine);

  const places = usualPlaces(machine);
  for (const place of places) {
    const moved = movedTo(place);
    if (moved) return checkDataFolder(moved, machine);
    if (isFolder(join(place, "Data"))) return place;
  }
  throw new Error(`Found no Foundry data in ${places.join(" or ")}. Start Foundry once to create it. ${HINT}`);
}
