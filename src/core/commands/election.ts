/** Of one user's tabs, the oldest that still answers does the writing. */
import { TAB } from "../foundry/tab";
import { emit, listen, type Received } from "./socket";

/** How long a new tab listens for older ones before it may write. */
const SETTLE_MS = 300;

/** A tab that is silent for this long has closed without a word. */
const ANSWER_MS = 2500;

const olderTabs = new Set<string>();
const waiting = new Set<() => void>();
let settled: Promise<unknown> = Promise.resolve();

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
  settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

function meet({ tab, openedAt }: Received<"here">): void {
  if (typeof tab !== "string" || typeof openedAt !== "number") return;
  if (openedAt > TAB.openedAt || (openedAt === TAB.openedAt && tab > TAB.id)) return;
  olderTabs.add(tab);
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
  if (!olderTabAnswers) olderTabs.clear();
  return !olderTabAnswers;
}
