/** Of one user's tabs, the oldest that still answers does the writing. */
import { SYSTEM_ID } from "../foundry/names";
import { TAB } from "../foundry/tab";
import { emit, listen, type Received } from "./socket";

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
