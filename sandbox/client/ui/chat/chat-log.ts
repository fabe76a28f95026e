import { selectOptions } from "../../applications/handlebars/inputs";
import { closest, closestData, find, html, type Markup } from "../../applications/markup";
import { menuEntry } from "../../applications/ux/context-menu";
import { Hooks } from "../../common/hooks";
import { reportError } from "../../common/problems";
import { Semaphore } from "../../common/semaphore";
import type { ChatMessage } from "../../documents/chat-message";
import { game } from "../../game/game";
import { notifications } from "../notifications";
import { Panel } from "../panel";
import { processMessage, visibility } from "./chat-input";

const BATCH_SIZE = 50;
const NEAR_BOTTOM_PX = 60;

function messageAt(target: HTMLElement): ChatMessage | undefined {
  return game.messages.get(closestData(target, "message-id"));
}

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: object = {
    id: "chat",
    classes: ["chat-sidebar", "sidebar-tab", "active"],
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete(),
      expandRoll: (_event: Event, target: HTMLElement) => target.classList.toggle("expanded"),
      showEarlier: ChatLog.#onShowEarlier,
    },
  };

  /** Messages render asynchronously, and must still appear in order. */
  readonly #queue = new Semaphore(1);
  #earlier: ChatMessage[] = [];

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = find(this.element, ".chat-scroll");
    return scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX;
  }

  get #log(): HTMLElement {
    return find(this.element, ".chat-log");
  }

  protected override _renderHTML(): Markup {
    const modes = selectOptions(visibility.choices(), { selected: visibility.get(), localize: true });
    return html`<div class="chat-scroll" tabindex="0" role="log" aria-label="Chat">
        <button type="button" data-action="showEarlier" hidden>Show earlier messages</button>
        <ol class="chat-log plain themed theme-light"></ol>
      </div>
      <div class="chat-form">
        <select id="roll-privacy" aria-label="Who sees your rolls">
          ${modes}
        </select>
        <textarea
          id="chat-message"
          class="chat-input"
          aria-label="Chat message"
          placeholder="Say something, or /roll 2d10"
        ></textarea>
      </div>`;
  }

  protected override async _onFirstRender(): Promise<void> {
    Hooks.on("createChatMessage", (message: ChatMessage) => this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.deleteMessage(message.id));
    Hooks.on(
      "clientSettingChanged",
      () => (find<HTMLSelectElement>(this.element, "#roll-privacy").value = visibility.get()),
    );
    const entries = [
      menuEntry(
        "Delete",
        "trash",
        (li) => messageAt(li)?.delete(),
        (li) => messageAt(li)?.isOwner ?? false,
      ),
    ];
    this._createContextMenu(() => entries, ".message[data-message-id]", { hookName: "getChatMessageContextOptions" });
  }

  protected override async _onRender(): Promise<void> {
    const selector = find<HTMLSelectElement>(this.element, "#roll-privacy");
    selector.addEventListener("change", () => visibility.set(selector.value));
    find(this.element, "#chat-message").addEventListener("keydown", (event) => this.#onKeyDown(event));
    this.#earlier = game.messages.filter((message) => message.visible);
    await this.#showEarlier();
    this.scrollBottom();
  }

  /** The chat is always in view on the practice table. */
  activate(): void {}

  scrollBottom(): void {
    const scroller = find(this.element, ".chat-scroll");
    scroller.scrollTop = scroller.scrollHeight;
  }

  async postOne(message: ChatMessage): Promise<void> {
    await this.#queue.add(async () => {
      if (!message.visible) return;
      const follow = this.isAtBottom || message.isAuthor;
      this.#log.append(await message.renderHTML());
      if (follow) this.scrollBottom();
    });
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    await this.#queue.add(async () => {
      const shown = this.#elementOf(message.id);
      if (!message.visible) return shown?.remove();
      if (!shown && this.#earlier.includes(message)) return;
      const follow = this.isAtBottom;
      const element = await message.renderHTML();
      if (shown) shown.replaceWith(element);
      else this.#log.insertBefore(element, this.#firstElementAfter(message));
      if (follow) this.scrollBottom();
    });
  }

  async deleteMessage(id: string): Promise<void> {
    this.#earlier = this.#earlier.filter((message) => message.id !== id);
    await this.#queue.add(async () => this.#elementOf(id)?.remove());
  }

  #elementOf(id: string): HTMLElement | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #firstElementAfter(message: ChatMessage): HTMLElement | null {
    const later = game.messages.find(
      (other) => other.timestamp > message.timestamp && this.#elementOf(other.id) !== null,
    );
    return later ? this.#elementOf(later.id) : null;
  }

  async #showEarlier(): Promise<void> {
    await this.#queue.add(async () => {
      for (const message of this.#earlier.splice(-BATCH_SIZE).toReversed()) {
        try {
          this.#log.prepend(await message.renderHTML());
        } catch (error) {
          reportError(`Rendering ${message.uuid}`, error);
        }
      }
      find(this.element, "[data-action=showEarlier]").hidden = this.#earlier.length === 0;
    });
  }

  static #onShowEarlier(this: ChatLog): Promise<void> {
    return this.#showEarlier();
  }

  async #onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const input = closest(event.target, "textarea") as HTMLTextAreaElement;
    const text = input.value.trim();
    input.value = "";
    try {
      if (text) await processMessage(text);
    } catch (error) {
      input.value = text;
      notifications.error("{reason}", { format: { reason: error instanceof Error ? error.message : String(error) } });
    }
  }
}
