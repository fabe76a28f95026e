/** What a button starts runs once, however often it is pressed while its dialog is open or its write is on its way. */
import { elementOf } from "./elements";

/** By key, the windows that were open before the task began. */
const underWay = new Map<string, Set<unknown>>();

export async function once(key: string, task: () => unknown): Promise<void> {
  if (raiseWindowsOf(key)) return;
  underWay.set(key, new Set(foundry.applications.instances.values()));
  try {
    await task();
  } finally {
    underWay.delete(key);
  }
}

/** The second press has just put its own window over the dialog of the first. Gives whether a task is under way. */
export function raiseWindowsOf(key: string): boolean {
  const older = underWay.get(key);
  if (!older) return false;
  const opened = [...foundry.applications.instances.values()].find((app) => app.hasFrame && !older.has(app));
  opened?.bringToFront();
  if (opened && !opened.element.matches(":focus-within"))
    elementOf(opened.element.querySelector("[autofocus]") ?? opened.element.querySelector("[type=submit]"))?.focus();
  return true;
}
