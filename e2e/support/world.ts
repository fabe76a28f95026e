import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { World } from "../../sandbox/protocol";
import { type Pack, readPacks } from "../../sandbox/server/packs";
import { ROOT } from "../../tools/project";

/** Every game has a ready scene under its own id. */
export const GAMES = readdirSync(join(ROOT, "sandbox/client/scenes")).flatMap(
  (file) => /^(.+)\.scene\.ts$/.exec(file)?.[1] ?? [],
);

/** The value of the `rulesets` setting with every game on. */
export const EVERY_GAME = Object.fromEntries(GAMES.map((id) => [id, true]));

/** Keeps the welcome card out of tests that count messages. */
export const GREETED: World = {
  Setting: [
    { _id: "settingWelcomed0", key: "masterbook-ez.welcomed", value: "true" },
    { _id: "settingGreeted00", key: "masterbook-ez.greeted", value: JSON.stringify(EVERY_GAME) },
  ],
};

const packs = new Map<string, Promise<Pack[]>>();

/** Nothing can write to a system's compendia, so every test in a process shares one reading of them. */
export function packsOf(systemDir: string): Promise<Pack[]> {
  if (!packs.has(systemDir)) {
    packs.set(systemDir, readPacks(systemDir, JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8"))));
  }
  return packs.get(systemDir);
}
