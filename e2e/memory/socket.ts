import { EventEmitter } from "node:events";
import type { Seat } from "../../sandbox/protocol";
import type { Table } from "../../sandbox/server/table";

/** A tab's `WebSocket`, wired straight to the server. Each message arrives in a later task, and in order. */
export function socketClass(server: Table, seat: Seat, tabClosed: AbortSignal) {
  return class extends EventTarget {
    static OPEN = 1;
    readyState = 1;
    readonly #farEnd = Object.assign(new EventEmitter(), {
      send: (data: string) => {
        setImmediate(() => this.readyState === 1 && this.dispatchEvent(new MessageEvent("message", { data })));
      },
    });

    constructor() {
      super();
      tabClosed.addEventListener("abort", () => this.close());
      setImmediate(() => server.seat(this.#farEnd as any, seat));
    }

    send(data: string): void {
      setImmediate(() => this.#farEnd.emit("message", data));
    }

    close(): void {
      if (this.readyState !== 1) return;
      this.readyState = 3;
      setImmediate(() => {
        this.#farEnd.emit("close");
        if (!tabClosed.aborted) this.dispatchEvent(new Event("close"));
      });
    }
  };
}
