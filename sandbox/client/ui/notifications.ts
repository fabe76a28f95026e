import { html, toElement } from "../applications/markup";
import { cleanHTML } from "../applications/ux/clean-html";
import { escapeHTML } from "../common/helpers";
import { game } from "../game/game";

type Level = "info" | "warning" | "error" | "success";

interface Options {
  localize?: boolean;
  format?: Record<string, string>;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
  pct?: number;
  message?: string;
}

interface Notification {
  id: number;
  type: Level;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(change: Options): void;
}

const LIFETIME_MS = 5000;

/** A message is HTML, as it is in Foundry. Only the values given in `format` are escaped. */
function wording(message: string, { localize, format, escape = true }: Options): string {
  if (!format) return cleanHTML(localize ? game.i18n.localize(message) : message);
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value] as const);
  return cleanHTML(game.i18n.format(message, Object.fromEntries(values)));
}

class Notifications {
  /** Everything shown since the page loaded, as a person read it. Foundry has no such list: it is for tests. */
  readonly history: { type: Level; text: string }[] = [];

  readonly #active = new Map<number, Notification>();

  notify(message: string | Error, type: Level = "info", options: Options = {}): Notification {
    const id = this.history.length + 1;
    const element = toElement(html`<li class="notification ${type} ${options.progress && "progress"}"></li>`);
    const notification: Notification = {
      id,
      type,
      element,
      message: "",
      pct: 0,
      remove: () => this.remove(id),
      update: (change) => this.update(id, change),
    };
    this.#active.set(id, notification);
    this.update(id, { ...options, message: message instanceof Error ? message.message : message });
    this.history.push({ type, text: element.textContent });
    document.getElementById("notifications")?.append(element);
    if (!options.permanent && !options.progress) setTimeout(notification.remove, LIFETIME_MS);
    if (message instanceof Error) console.error(message);
    return notification;
  }

  info(message: string | Error, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  update(which: Notification | number, change: Options): void {
    const notification = this.#find(which);
    if (!notification) return;
    if (change.message !== undefined) notification.message = wording(change.message, change);
    notification.pct = change.pct ?? notification.pct;
    notification.element.innerHTML = `<p>${notification.message}</p>`;
    notification.element.style.setProperty("--pct", `${notification.pct * 100}%`);
    if (notification.pct >= 1) setTimeout(notification.remove, LIFETIME_MS / 10);
  }

  has(which: Notification | number): boolean {
    return this.#find(which) !== undefined;
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    notification?.element.remove();
    this.#active.delete(notification?.id ?? 0);
  }

  clear(): void {
    for (const id of this.#active.keys()) this.remove(id);
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#active.get(typeof which === "number" ? which : which.id);
  }
}

export const notifications = new Notifications();
