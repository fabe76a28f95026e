import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { WORLD_COLLECTIONS } from "../client/common/hierarchy";
import { isValidId } from "../client/common/helpers";
import { isPlainObject } from "../client/common/objects";
import { SEATS, type Source, type World } from "../protocol";
import { lockWorld, type WorldLock } from "./world-lock";

/** Check a world's outline, and give it every collection and every seat's user. */
function completeWorld(given: unknown): World {
  if (!isPlainObject(given)) throw new Error("A world is an object that lists documents by their kind.");
  const world: World = Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((name) => [name, []]));
  for (const [name, list] of Object.entries(given)) {
    if (!Object.hasOwn(world, name) && name !== "Compendium")
      throw new Error(`A world holds no documents called "${name}".`);
    if (!Array.isArray(list) || !list.every((entry) => isPlainObject(entry) && isValidId(entry._id))) {
      throw new Error(`"${name}" must be a list of documents, each with a 16-character _id.`);
    }
    world[name] = list as Source[];
  }
  const users = world.User as Source[];
  for (const user of Object.values(SEATS)) if (!users.some(({ _id }) => _id === user._id)) users.push({ ...user });
  return world;
}

export class WorldStore {
  /** Settles when all that has changed is on disk. */
  #saved: Promise<void> = Promise.resolve();
  #unsaved = false;

  private constructor(
    public world: World,
    private readonly file?: string,
    private readonly lock?: WorldLock,
  ) {}

  static async open(path?: string): Promise<WorldStore> {
    if (!path) return new WorldStore(completeWorld({}));
    await mkdir(dirname(path), { recursive: true });
    // A link and the file that it points to are one world.
    const file = existsSync(path) ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
    const lock = await lockWorld(file);
    try {
      const stored: unknown = existsSync(file) ? JSON.parse(await readFile(file, "utf8")) : {};
      return new WorldStore(completeWorld(stored), file, lock);
    } catch (cause) {
      await lock.close();
      const advice = "Repair it, or move it away to start a new world.";
      throw new Error(`Cannot read the world in ${path}: ${(cause as Error).message} ${advice}`, { cause });
    }
  }

  async close(): Promise<void> {
    await this.#saved;
    await this.lock?.close();
  }

  replace(world: unknown): void {
    this.world = completeWorld(world);
    this.save();
  }

  save(): void {
    const { file } = this;
    if (!file || this.#unsaved) return;
    this.#unsaved = true;
    this.#saved = this.#saved
      .then(() => this.#write(file))
      .catch((error: Error) => console.error(`Cannot save the world to ${file}: ${error.message}`));
  }

  /** By way of a second file, so that a crash never leaves half a world. */
  async #write(file: string): Promise<void> {
    this.#unsaved = false;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(`${file}.new`, JSON.stringify(this.world));
    await rename(`${file}.new`, file);
  }
}
