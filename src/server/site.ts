import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

export interface SiteOptions {
  readonly root: string;
  /** What tells the page of its server, or nothing. */
  serverTag(request: IncomingMessage): string;
  isHealthy(): Promise<boolean>;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' }).end(text);
}

/** Serves the built game, compressed. Files that are named by their content are cached for good, and others checked. */
export function siteListener({ root, serverTag, isHealthy }: SiteOptions): RequestListener {
  // Its types ask for Express, but it needs only Node's own request and response.
  const compress = compression() as unknown as Middleware;
  // `dev` looks each file up when it is asked for, so the site can be built again under a running server.
  const sendFile = sirv(root, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });

  async function sendPage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const built = await readFile(join(root, 'index.html'), 'utf8');
    const page = built.replace('</head>', () => `${serverTag(request)}</head>`);
    const tag = `W/"${createHash('sha256').update(page).digest('base64url').slice(0, 16)}"`;
    response.setHeader('Cache-Control', 'no-cache').setHeader('ETag', tag);
    if (request.headers['if-none-match'] === tag) response.writeHead(304).end();
    else response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page);
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.replace(/\?.*/s, '');
    if (path === '/' || path === '/index.html') return sendPage(request, response);
    if (path === '/healthz') {
      return (await isHealthy())
        ? sendText(response, 200, 'OK\n')
        : sendText(response, 503, 'The database cannot store a move.\n');
    }
    // sirv throws on a range that runs backwards, and no file here is long enough to need one.
    request.headers.range = undefined;
    sendFile(request, response, () => sendText(response, 404, 'Not found.\n'));
  }

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    response.setHeader('X-Content-Type-Options', 'nosniff');
    compress(request, response, () =>
      respond(request, response).catch(() =>
        response.headersSent ? response.destroy() : sendText(response, 404, 'Not found.\n'),
      ),
    );
  };
}
