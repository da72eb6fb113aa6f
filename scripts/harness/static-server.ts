import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Served {
  readonly path: string;
  readonly bytes: number;
}

/** A web host on the loopback address, for scripts and tests. It notes what it sends, and prefers a file's `.gz`. */
export async function serveFolder(folder: string) {
  const served: Served[] = [];
  const serveFile = sirv(folder, {
    // Files are looked up on each request, since tests change them.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders: (_, path, { size }) => served.push({ path: path.replace(/\/$/, '/index.html').slice(1), bytes: size }),
  });
  const server = createServer(serveFile).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    served,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type StaticServer = Awaited<ReturnType<typeof serveFolder>>;
