import { rm } from "node:fs/promises";
import { ClassicLevel } from "classic-level";

export interface WorldLock {
  close(): Promise<void>;
}

async function hold(folder: string): Promise<WorldLock> {
  const database = new ClassicLevel(folder);
  await database.open();
  return database;
}

function causeOf(error: unknown): { code?: unknown; message: string } {
  return error instanceof Error && error.cause instanceof Error ? error.cause : { message: String(error) };
}

/**
 * Keeps other tables out of a world. The lock is an empty LevelDB database beside it, since the operating system holds
 * that for exactly as long as the process lives: a crash frees it at once, and a sleeping laptop does not.
 */
export async function lockWorld(file: string): Promise<WorldLock> {
  const folder = `${file}.lock`;
  try {
    return await hold(folder).catch(async (error: unknown) => {
      if (causeOf(error).code === "LEVEL_LOCKED") throw error;
      // A power cut can leave it damaged.
      await rm(folder, { recursive: true, force: true });
      return hold(folder);
    });
  } catch (cause) {
    const { code, message } = causeOf(cause);
    const taken = `Another practice table has ${file} open. Stop that one, or choose another world with --world.`;
    throw new Error(code === "LEVEL_LOCKED" ? taken : `Cannot keep a world in ${file}: ${message}`, { cause });
  }
}
