import { SOCKET_PATH, type Reply, type Request, type Seat, type ServerMessage, type Welcome } from "../../protocol";
import { notify } from "./interface";

export type Broadcast = Exclude<ServerMessage, Welcome | Reply>;

class Connection {
  readonly activeUserIds = new Set<string>();
  readonly #pending = new Map<number, (reply: Reply) => void>();
  readonly #backlog: Broadcast[] = [];
  #listener: ((message: Broadcast) => void) | undefined;
  #socket: WebSocket | undefined;
  #nextId = 1;

  get connected(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open(seat: Seat): Promise<Welcome> {
    const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?seat=${seat}`);
    this.#socket = socket;
    return new Promise((resolve, reject) => {
      socket.addEventListener("close", () => {
        reject(new Error("The practice table's server is not answering."));
        notify("error", "The connection to the practice table was lost. Reload the page to join again.");
      });
      socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as ServerMessage;
        if (message.type === "welcome") resolve(message);
        else if (message.type === "reply") this.#pending.get(message.id)?.(message);
        else if (this.#listener) this.#listener(message);
        else this.#backlog.push(message);
      });
    });
  }

  /** Start hearing broadcasts, beginning with those that came while the world was loading. */
  listen(listener: (message: Broadcast) => void): void {
    this.#listener = listener;
    for (const message of this.#backlog.splice(0)) listener(message);
  }

  /** Without a connection this never settles, as with Foundry's socket. */
  request<T = void>(request: Request): Promise<T> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, ({ result, error }) => {
        this.#pending.delete(id);
        if (error === undefined) resolve(result as T);
        else reject(new Error(error));
      });
      if (this.connected) this.#socket?.send(JSON.stringify({ ...request, id }));
    });
  }

  close(): void {
    this.#socket?.close();
  }
}

export const connection = new Connection();
