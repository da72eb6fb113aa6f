import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { renderANSI } from 'uqr';
import { quote } from '../core/checks.ts';
import { ownUrl, phoneUrls } from '../server/addresses.ts';
import type { Driver } from '../server/database/driver.ts';
import { usualDatabase } from '../server/database/location.ts';
import { openDatabase } from '../server/database/open.ts';
import { causeOf, logToConsole } from '../server/log.ts';
import { createGameServer, type GameServer } from '../server/server.ts';

/** Saves belong to an origin, so the port stays the same from run to run when it can. */
const USUAL_PORT = 4173;
const MAX_PORT = 65_535;

/** It lies beside this file, both as source and when built. */
const BOT_WORKER = new URL(`./bot-worker${extname(import.meta.url)}`, import.meta.url);

const OPTIONS = {
  host: { type: 'string', default: '127.0.0.1' },
  port: { type: 'string' },
  dir: { type: 'string' },
  database: { type: 'string' },
  'trust-proxy': { type: 'boolean', default: false },
  'no-rate-limits': { type: 'boolean', default: false },
} as const;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new Error(`The port must be a whole number from 0 to ${MAX_PORT}, not ${quote(text)}.`);
}

/** Play against bots needs no database, so it goes on where the data folder cannot be written. */
function openUsualDatabase(): Promise<Driver | null> {
  return openDatabase(usualDatabase()).catch((error) => {
    console.error(`${causeOf(error)} There is no online play until --database names another.`);
    return null;
  });
}

async function listen(server: GameServer, host: string, port: number | undefined): Promise<AddressInfo> {
  const tryPort = (each: number) =>
    server.listen(host, each).catch((error) => {
      throw new Error(`Cannot listen on ${quote(host)}: ${causeOf(error)}.`);
    });
  const address = (await tryPort(port ?? USUAL_PORT)) ?? (port === undefined ? await tryPort(0) : null);
  if (!address) throw new Error(`Port ${port} is taken: choose another with --port.`);
  return address;
}

export function greeting(address: AddressInfo, isUsualPortBusy: boolean, phones = phoneUrls(address)): string {
  const lines = [`Abra & Zoo is at ${ownUrl(address)}`];
  if (isUsualPortBusy) {
    const usual = ownUrl({ ...address, port: USUAL_PORT });
    lines.push(
      `Port ${USUAL_PORT} is busy. Your saves belong to the usual address, ${usual}, and do not show at this one.`,
    );
  }
  const [likeliest] = phones;
  if (likeliest)
    lines.push(`Phones on this network can open ${phones.join(' or ')}`, renderANSI(likeliest, { border: 2 }));
  else lines.push('To let phones on this network join, start it with --host 0.0.0.0');
  return lines.join('\n');
}

/** A second signal finds no listener, and ends the process at once. */
function stopOnSignal(server: GameServer): void {
  const stop = async () => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    await server.stop();
    process.exit();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

export async function runServe(args: string[], builtSite: string): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const portText = values.port ?? (process.env.PORT?.trim() || undefined);
  const port = portText === undefined ? undefined : parsePort(portText);
  // An empty host would listen on every address.
  if (values.host.trim() === '') throw new Error('--host needs an address, such as 0.0.0.0.');
  const site = resolve(values.dir ?? builtSite);
  if (!existsSync(join(site, 'index.html'))) throw new Error(`There is no built game in ${site}: run "npm run build".`);

  // On a machine with much memory, V8 would let the heap grow to four times what the tables hold.
  setFlagsFromString('--heap-growing-percent=50');
  const location = (values.database ?? process.env.DATABASE_URL)?.trim();
  const server = createGameServer({
    site,
    database: await (location ? openDatabase(location) : openUsualDatabase()),
    botWorker: BOT_WORKER,
    trustProxy: values['trust-proxy'],
    hasRateLimits: !values['no-rate-limits'],
    log: logToConsole,
  });
  try {
    const address = await listen(server, values.host, port);
    stopOnSignal(server);
    console.log(greeting(address, port === undefined && address.port !== USUAL_PORT));
  } catch (error) {
    await server.stop();
    throw error;
  }
}
