import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Machine } from "../cli/machine";

const SETTINGS = ["MB_BROWSER", "CHROME_PATH", "CHROME_BIN"];

/** The same engine with no browser around it, which opens a page in two thirds of the time. */
export const HEADLESS_SHELL = "chromium-headless-shell";

const COMMANDS = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

function onPath(command: string, { platform, env }: Machine): string[] {
  const file = platform === "win32" && !command.endsWith(".exe") ? `${command}.exe` : command;
  return (env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, file));
}

function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return programs.flatMap((program) => folders.flatMap((folder) => (folder ? [join(folder, program)] : [])));
  }
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((app) =>
      ["/", home].map((folder) => join(folder, `Applications/${app}.app/Contents/MacOS/${app}`)),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/** Ubuntu ships a `chromium-browser` that only prints an error. On Windows, asking the version opens a window. */
function works(file: string, { platform }: Machine): boolean {
  return existsSync(file) && (platform === "win32" || spawnSync(file, ["--version"]).status === 0);
}

/** An installed Chrome, Chromium or Edge: the one that a setting names, else one on PATH or in a usual place. */
export function findBrowser(machine: Machine): string | undefined {
  for (const setting of SETTINGS) {
    const named = machine.env[setting];
    if (!named) continue;
    const browser = [named, ...onPath(named, machine)].find((file) => works(file, machine));
    if (!browser) throw new Error(`${setting} names ${named}, which is not a browser that runs.`);
    return browser;
  }
  const candidates = [...COMMANDS.flatMap((command) => onPath(command, machine)), ...usualPlaces(machine)];
  return candidates.find((file) => works(file, machine));
}
