import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface Served {
  readonly path: string;
  readonly gzipBytes: number;
}

/** A loopback stand-in for an ordinary web host, for benchmarks and tests: it gzips, and notes what it sends. */
export async function serveFolder(folder: string) {
  const served: Served[] = [];
  const packed = new Map<string, { plain: Buffer; gzipped: Buffer }>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html').slice(1);
    const plain = await readFile(join(folder, path)).catch(() => null);
    if (!plain) return void response.writeHead(404).end();
    const known = packed.get(path);
    const gzipped = known?.plain.equals(plain) ? known.gzipped : gzipSync(plain);
    packed.set(path, { plain, gzipped });
    served.push({ path, gzipBytes: gzipped.length });
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'no-cache' });
    response.end(gzipped);
  }).listen(0, '127.0.0.1');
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
