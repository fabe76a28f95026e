import { expect, type Locator, type Page } from "@playwright/test";
import type { TakenWrite, WriteFilter } from "../../sandbox/protocol";
import { expectAccessible } from "./accessibility";

type Theme = "light" | "dark";
type SidebarTab = "actors" | "combat" | "compendium" | "items" | "journal" | "scenes" | "settings";

/** One person's tab. Wherever a helper takes a name, a token of the viewed scene comes before a sidebar actor. */
export class Seat {
  constructor(readonly page: Page) {}

  async ready(): Promise<void> {
    const outcome = this.page.locator("body[data-seated], body > [role=alert]");
    await outcome.waitFor({ state: "attached" });
    const failure = await outcome.evaluate((element) => (element === document.body ? "" : element.textContent));
    if (failure) throw new Error(failure);
  }

  async reload(): Promise<void> {
    await this.page.reload({ waitUntil: "commit" });
    await this.ready();
  }

  async leave(): Promise<void> {
    await this.page.close();
  }

  /** Resolves once this tab has heard all that the server had to tell it. */
  async sync(): Promise<void> {
    await this.page.evaluate(() => practiceTable.sync());
  }

  /** Chooses the faces of the next dice that this tab rolls. */
  async scriptDice(...faces: number[]): Promise<void> {
    await this.page.evaluate((list) => practiceTable.scriptDice(list), faces);
  }

  async delayReplies(milliseconds: number): Promise<void> {
    await this.page.evaluate((delay) => practiceTable.delayReplies(delay), milliseconds);
  }

  /** Has the server refuse the next matching write, from any tab. */
  async failNextWrite(filter: WriteFilter = {}): Promise<void> {
    await this.page.evaluate((which) => practiceTable.failNextWrite(which), filter);
  }

  writes(): Promise<TakenWrite[]> {
    return this.page.evaluate(() => practiceTable.writes());
  }

  token(name: string): Locator {
    return this.page.locator("#board .token").filter({ has: this.page.getByRole("button", { name, exact: true }) });
  }

  /** Selects this token alone. It uses the keyboard, which reaches a token that a window covers. */
  async select(name: string): Promise<void> {
    await this.token(name).locator(".token-body").press("Enter");
    await expect(this.token(name)).toHaveClass(/controlled/);
  }

  /** Targets exactly these tokens. With no names it clears the targets. */
  async target(...names: string[]): Promise<void> {
    await this.page.evaluate(() => canvas.tokens.setTargets([]));
    for (const name of names) {
      await this.token(name).locator(".token-target").press("Shift+Enter");
      await expect(this.token(name)).toHaveClass(/targeted/);
    }
  }

  /** Toggles a status from the token's HUD. */
  async toggleStatus(name: string, statusId: string): Promise<void> {
    await this.select(name);
    await this.page.locator(`#token-hud [data-status-id="${statusId}"]`).press("Enter");
  }

  async addToCombat(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.select(name);
      const button = this.page.getByRole("button", { name: "Toggle Combat" });
      await button.press("Enter");
      await expect(button).toHaveAttribute("aria-pressed", "true");
    }
  }

  async actorUuid(name: string): Promise<string> {
    const uuid: string | undefined = await this.page.evaluate(
      (wanted) =>
        ((canvas.scene ?? game.scenes.active)?.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted))?.uuid,
      name,
    );
    if (!uuid) throw new Error(`No token or actor is named "${name}".`);
    return uuid;
  }

  /** Reads a prepared value as this tab has it, such as `system.wounds.value`. A Set comes back as an array. */
  async read(name: string, path: string): Promise<any> {
    return this.page.evaluate(
      async ([uuid, key]) => {
        const value = foundry.utils.getProperty(await fromUuid(uuid), key);
        return value instanceof Set ? [...value] : value;
      },
      [await this.actorUuid(name), path],
    );
  }

  async update(name: string, changes: Record<string, unknown>): Promise<void> {
    await this.page.evaluate(
      async ({ uuid, data }) => {
        await (await fromUuid(uuid)).update(data);
      },
      { uuid: await this.actorUuid(name), data: changes },
    );
  }

  /** Opens an actor's sheet, or the sheet of one of its items, and gives the window. */
  async openSheet(name: string, itemName?: string): Promise<Locator> {
    const id = await this.page.evaluate(
      async ([uuid, item]) => {
        const actor = await fromUuid(uuid);
        const { sheet } = item ? actor.items.getName(item) : actor;
        await sheet.render({ force: true });
        return sheet.id;
      },
      [await this.actorUuid(name), itemName],
    );
    return this.page.locator(`[id="${id}"]`);
  }

  /** The window that opened last, such as a dialog. */
  get lastWindow(): Locator {
    return this.page.locator("body > .application").last();
  }

  async closeWindows(): Promise<void> {
    await this.page.evaluate(async () => {
      for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
    });
  }

  async openTab(tab: SidebarTab): Promise<Locator> {
    await this.page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    return this.page.locator(`#${tab}`);
  }

  /** Opens a pack from the sidebar, drags one entry with the mouse, and closes the pack. */
  async dragFromCompendium(pack: string, entryName: string, destination: Locator): Promise<void> {
    const directory = await this.openTab("compendium");
    await directory.locator(`[data-pack="${pack}"] .entry-name, [data-pack$=".${pack}"] .entry-name`).click();
    const window = this.page.locator(".compendium-directory").last();
    await window.getByRole("button", { name: entryName, exact: true }).dragTo(destination);
    await window.getByRole("button", { name: "Close Window" }).press("Enter");
  }

  get cards(): Locator {
    return this.page.locator(".chat-log > .chat-message");
  }

  /** Always the newest message: wait for the count of `cards` first when an older one would also pass. */
  get lastCard(): Locator {
    return this.cards.last();
  }

  async chooseFromMenu(on: Locator, label: string | RegExp): Promise<void> {
    await on.click({ button: "right" });
    await this.page.locator("#context-menu").getByText(label).click();
  }

  async setTheme(applications: Theme, fixedInterface: Theme = applications): Promise<void> {
    const colorScheme = { applications, interface: fixedInterface };
    await this.page.evaluate((value) => game.settings.set("core", "uiConfig", value), { colorScheme });
  }

  /** Takes v14's names in either generation. */
  async setRollVisibility(mode: "public" | "gm" | "blind" | "self"): Promise<void> {
    const selector = this.page.locator("#roll-privacy");
    await selector.selectOption(await selector.locator(`option[value^="${mode}"]`).getAttribute("value"));
  }

  /** Sets one of the system's settings, or another's when the key has a dot, as in `core.noCanvas`. */
  async setSetting(key: string, value: unknown): Promise<void> {
    await this.page.evaluate(
      async ({ parts, to }) => {
        await game.settings.set(parts.at(-2) ?? game.system.id, parts.at(-1), to);
      },
      { parts: key.split("."), to: value },
    );
  }

  /** The text of every notification since the page loaded. Use it with `expect.poll`. */
  notifications(): Promise<string[]> {
    return this.page.evaluate(() => ui.notifications.history.map(({ text }: { text: string }) => text));
  }

  expectAccessible(scope: Locator): Promise<void> {
    return expectAccessible(scope);
  }
}
