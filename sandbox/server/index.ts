import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { isSeat, SOCKET_PATH, type Generation, type Manifest } from "../protocol";
import { isLocalRequest, serveFiles } from "./http";
import { type Pack, readPacks } from "./packs";
import { Table } from "./table";
import { WorldStore } from "./world-store";

export interface TableOptions {
  /** The built system: the folder that holds `system.json`. */
  systemDir: string;
  /** The table's built pages. */
  clientDir: string;
  /** 0 picks a free port. */
  port: number;
  generation: Generation;
  /** Where to keep the world. Without it the world lives in memory. */
  worldFile?: string;
  /** The system's compendia, if they have been read already. */
  packs?: Pack[];
}

export interface RunningTable {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
const MOST_MESSAGE_BYTES = 32 * 1024 * 1024;

async function readManifest(systemDir: string): Promise<Manifest> {
  const file = join(systemDir, "system.json");
  try {
    return JSON.parse(await readFile(file, "utf8")) as Manifest;
  } catch (cause) {
    throw new Error(`Cannot read ${file}. Build the system first.`, { cause });
  }
}

export async function startTable(options: TableOptions): Promise<RunningTable> {
  const { systemDir, clientDir, port, generation, worldFile } = options;
  const manifest = await readManifest(systemDir);
  const packs = options.packs ?? (await readPacks(systemDir, manifest));
  const store = await WorldStore.open(worldFile);
  const table = new Table({ generation, manifest, store, packs });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  const server = createServer(serveFiles(manifest.id, systemDir, clientDir));
  server.on("upgrade", (request, stream, head) => {
    const [path, query] = (request.url ?? "").split("?");
    const seat = new URLSearchParams(query).get("seat");
    stream.on("error", () => stream.destroy());
    if (isLocalRequest(request) && path === SOCKET_PATH && isSeat(seat)) {
      sockets.handleUpgrade(request, stream, head, (socket) => table.seat(socket, seat));
    } else stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(port, LOOPBACK), "listening").catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      await store.close();
    },
  };
}
