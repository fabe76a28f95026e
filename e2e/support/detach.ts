import type { Locator, Page } from "@playwright/test";
import type { Seat } from "./seat";

/** Moves a window into a browser window of its own, as v14 can. */
export async function detach(seat: Seat, window: Locator): Promise<Page> {
  const opened = seat.page.waitForEvent("popup");
  await window.evaluate(async ({ id }) => {
    await foundry.applications.instances.get(id).detachWindow();
  });
  return opened;
}
