import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { quote } from '../core/checks.ts';

const HOST = '127.0.0.1';
/** Saves belong to an origin, so the port stays the same from run to run when it can. */
const USUAL_PORT = 4173;
const MAX_PORT = 65_535;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.mp3': 'audio/mpeg',
};

/** Rejects unless the address names a file inside `root`. */
async function fileAt(root: string, address: string): Promise<{ type: string; body: Buffer }> {
  const path = decodeURIComponent(address.replace(/\?.*/s, ''));
  const file = join(root, path, path.endsWith('/') ? 'index.html' : '');
  if (!file.startsWith(root + sep)) throw new Error('Outside the site.');
  return { type: TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}

async function answer(root: string, { method, url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  const file = await fileAt(root, url).catch(() => null);
  if (!file) return void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found.\n');
  const headers = {
    'Content-Type': file.type,
    'Content-Length': file.body.length,
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(200, headers).end(file.body);
}

/** Resolves to null if the port is taken. */
async function listen(root: string, port: number): Promise<Server | null> {
  const server = createServer((request, response) => answer(root, request, response)).listen(port, HOST);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return null;
    throw error;
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new Error(`The port must be a whole number from 0 to ${MAX_PORT}, not ${quote(text)}.`);
}

export async function runServe(args: string[], builtSite: string): Promise<void> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' }, dir: { type: 'string' } } });
  const port = values.port === undefined ? undefined : parsePort(values.port);
  const root = resolve(values.dir ?? builtSite);
  if (!existsSync(join(root, 'index.html'))) throw new Error(`There is no built game in ${root}: run "npm run build".`);

  const server = (await listen(root, port ?? USUAL_PORT)) ?? (port === undefined ? await listen(root, 0) : null);
  if (!server) throw new Error(`Port ${port} is taken: choose another with --port.`);
  console.log(`Abra & Zoo is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
