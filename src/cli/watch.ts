import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeRecord } from '../core/record.ts';
import { openRecordIn } from './replay.ts';

const HOST = '127.0.0.1';
const PATH = '/watch';

/** Serves the game on a free port, with a short address that leads on to the record's long replay link. */
export async function runWatch(args: string[], builtSite: string): Promise<void> {
  const record = (await openRecordIn(args, 'watch')).record();
  if (!existsSync(join(builtSite, 'index.html')))
    throw new Error(`There is no built game in ${builtSite}: run "npm run build".`);
  const link = `./#replay=${Buffer.from(writeRecord(record)).toString('base64url')}`;
  const serveFile = sirv(builtSite);
  const server = createServer((request, response) => {
    if (request.url !== PATH) return serveFile(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<script>location.replace('${link}')</script>`);
  });
  await once(server.listen(0, HOST), 'listening');
  console.log(
    `Watch it at http://${HOST}:${(server.address() as AddressInfo).port}${PATH} and press Ctrl+C when done.`,
  );
}
