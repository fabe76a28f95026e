import type { IncomingMessage, RequestListener } from "node:http";
import sirv from "sirv";

/** Seats have no passwords, so another site's page must not reach the table, even by a name that resolves here. */
export function isLocalRequest({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return (
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`)
  );
}

export function serveFiles(systemId: string, systemDir: string, clientDir: string): RequestListener {
  const prefix = `/systems/${systemId}`;
  // `dev` reads from disk on each request, so a rebuild shows on reload.
  const system = sirv(systemDir, { dev: true, etag: true });
  const client = sirv(clientDir, { dev: true, etag: true });
  return (request, response) => {
    if (!isLocalRequest(request)) response.writeHead(403).end("The practice table answers only on this computer.");
    else if (request.url?.startsWith(`${prefix}/`)) {
      request.url = request.url.slice(prefix.length);
      system(request, response);
    } else client(request, response);
  };
}
