import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** What decides where things are kept on a computer. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

export function appDataFolder({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.LOCALAPPDATA || join(home, "AppData/Local");
  if (platform === "darwin") return join(home, "Library/Application Support");
  return env.XDG_DATA_HOME || join(home, ".local/share");
}

/** A path as people paste it: perhaps in quotes, with stray spaces, or with a `~` that no shell expanded. */
export function typedPath(text: string, { home, env }: Machine): string {
  const path = text
    .trim()
    .replace(/^["'“‘]|["'”’]$/g, "")
    .replace(/^~(?=$|[\\/])/, () => home)
    .replace(/^%(\w+)%/, (match, name: string) => env[name.toUpperCase()] ?? match);
  if (!path) throw new Error("The path is empty.");
  // npm runs scripts from the project's root, and notes where the user really was.
  return resolve((env.npm_lifecycle_event === "start" && env.INIT_CWD) || ".", path);
}
