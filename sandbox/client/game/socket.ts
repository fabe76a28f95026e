import { reportError } from "../common/problems";
import { connection } from "./connection";

type Listener = (...args: never[]) => unknown;

/** `game.socket`. An event reaches every other client, with the sender's user id after its payload. */
export class GameSocket {
  #listeners: { event: string; listener: Listener }[] = [];

  constructor(readonly id: string) {}

  get connected(): boolean {
    return connection.connected;
  }

  on(event: string, listener: Listener): this {
    this.#listeners.push({ event, listener });
    return this;
  }

  off(event: string, listener?: Listener): this {
    this.#listeners = this.#listeners.filter((it) => it.event !== event || (listener && it.listener !== listener));
    return this;
  }

  emit(event: string, ...payload: unknown[]): this {
    connection.request({ type: "emit", event, payload }).catch((error: unknown) => reportError(event, error));
    return this;
  }

  receive(event: string, payload: unknown[]): void {
    for (const { listener } of this.#listeners.filter((it) => it.event === event)) {
      const run = async (): Promise<unknown> => Reflect.apply(listener, undefined, payload);
      run().catch((error: unknown) => reportError(`Socket event ${event}`, error));
    }
  }
}
