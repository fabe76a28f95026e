/** One tab does all the writing, in order: the active GM's, or with no GM online the user's own. */
import { isLeadingTab } from "./election";

const queue = new foundry.utils.Semaphore(1);

export function writerFor(user: User.Implementation): User.Implementation {
  return game.users.activeGM ?? user;
}

/** The work must not wait on a task or a command, which would be behind it in the queue. */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return queue.add(work);
}

/** For upkeep that falls to the active GM or, with none online, to each user for what they own. */
export async function asWriter(work: () => Promise<void>): Promise<void> {
  if (writerFor(game.user).isSelf && (await isLeadingTab())) await inTurn(work);
}

/** For upkeep that every client is told of and exactly one must do. */
export async function asActiveGM(work: () => Promise<void>): Promise<void> {
  if (game.users.activeGM) await asWriter(work);
}
