/** One tab does all the writing, in order: the active GM's, or with no GM online the user's own. */
import { emit, listen, type Received } from "../foundry/socket";
import { SYSTEM_ID } from "../foundry/names";
import { TAB } from "../foundry/tab";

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

/** How long a new tab listens for older ones before it may write. */
const SETTLE_MS = 300;

/** A tab that is silent for this long has closed without a word. */
const ANSWER_MS = 2500;

const olderTabs = new Set<string>();
const waiting = new Set<() => void>();
let settled: Promise<unknown> = Promise.resolve();

/** Tabs of one browser also leave word in its storage, since a busy one may be slow to answer. */
const storedAs = (tab = ""): string => `${SYSTEM_ID}.tab.${game.userId}.${tab}`;

/** Call during `init`, well before this tab or another that loads beside it could write. */
export function noteTab(): void {
  localStorage.setItem(storedAs(TAB.id), `${TAB.openedAt}`);
  window.addEventListener("pagehide", () => localStorage.removeItem(storedAs(TAB.id)));
}

function meetStoredTabs(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(storedAs()))) {
    const tab = key.slice(storedAs().length);
    if (tab !== TAB.id) meet({ tab, openedAt: Number(localStorage.getItem(key)) }, false);
  }
}

export function joinElection(): void {
  const self = { tab: TAB.id, openedAt: TAB.openedAt };
  listen("hello", (signal, sender) => {
    if (!sender.isSelf) return;
    meet(signal);
    emit("here", self);
  });
  listen("here", (signal, sender) => sender.isSelf && meet(signal));
  listen("goodbye", ({ tab }, sender) => sender.isSelf && olderTabs.delete(String(tab)));
  window.addEventListener("pagehide", () => emit("goodbye", self));
  emit("hello", self);
  settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS)).then(meetStoredTabs);
}

function meet({ tab, openedAt }: Received<"here">, hasAnswered = true): void {
  if (typeof tab !== "string" || typeof openedAt !== "number") return;
  if (openedAt > TAB.openedAt || (openedAt === TAB.openedAt && tab > TAB.id)) return;
  olderTabs.add(tab);
  if (!hasAnswered) return;
  for (const answered of waiting) answered();
  waiting.clear();
}

export async function isLeadingTab(): Promise<boolean> {
  await settled;
  if (!olderTabs.size) return true;
  const olderTabAnswers = await new Promise<boolean>((resolve) => {
    waiting.add(() => resolve(true));
    setTimeout(() => resolve(false), ANSWER_MS);
    emit("hello", { tab: TAB.id, openedAt: TAB.openedAt });
  });
  if (olderTabAnswers) return false;
  for (const tab of olderTabs) localStorage.removeItem(storedAs(tab));
  olderTabs.clear();
  return true;
}

/** Calls the listener now, and whenever the writing may have passed to this tab. */
export function onTakeOver(listener: () => void): void {
  Hooks.on("userConnected", (user) => user.isGM && listener());
  listen("goodbye", (_signal, sender) => sender.isSelf && listener());
  listener();
}
