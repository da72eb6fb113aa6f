import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { destination, levels } from 'pino';
import { renderANSI } from 'uqr';
import { quote } from '../core/checks.ts';
import { ownUrl, phoneUrls } from '../server/addresses.ts';
import type { Driver } from '../server/database/driver.ts';
import { kindOf, usualDatabase } from '../server/database/location.ts';
import { openDatabase } from '../server/database/open.ts';
import { causeOf, createLog, type Log } from '../server/log.ts';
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
  'trust-proxy': { type: 'string', default: '0' },
  'metrics-port': { type: 'string' },
  'no-name-filter': { type: 'boolean', default: false },
  'no-rate-limits': { type: 'boolean', default: false },
} as const;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new Error(`The port must be a whole number from 0 to ${MAX_PORT}, not ${quote(text)}.`);
}

/** `--trust-proxy` may come without its number, which `parseArgs` does not allow. */
const withProxyCount = (args: string[]) =>
  args.map((arg, at) => (arg === '--trust-proxy' && !/^\d+$/.test(args[at + 1] ?? '') ? '--trust-proxy=1' : arg));

function parseProxyCount(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  throw new Error(`--trust-proxy takes the number of proxies in front, such as 2, and not ${quote(text)}.`);
}

/** Someone who plays at home has no use for a line about every table. */
function openLog(): Log {
  const level = process.env.LOG_LEVEL?.trim().toLowerCase() || (process.stderr.isTTY ? 'warn' : 'info');
  if (level in levels.values || level === 'silent') return createLog(level, destination({ dest: 2, sync: true }));
  throw new Error(`LOG_LEVEL must be info, warn, error or silent, not ${quote(level)}.`);
}

async function openMetrics(text: string) {
  const port = Number(text);
  if (!/^[1-9]\d*$/.test(text) || port > MAX_PORT)
    throw new Error(`--metrics-port takes a number from 1 to ${MAX_PORT}, not ${quote(text)}.`);
  const { serveMetrics } = await import('../server/metrics-server.ts');
  return serveMetrics(port).catch((error) => {
    throw new Error(`Cannot serve the metrics on port ${port}: ${causeOf(error)}.`);
  });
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
function stopOnSignal(server: GameServer, log: Log): void {
  const stop = async () => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    await server.stop();
    log.info('The server has stopped.');
    process.exit();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

export async function runServe(args: string[], builtSite: string): Promise<void> {
  const { values } = parseArgs({ args: withProxyCount(args), options: OPTIONS });
  const portText = values.port ?? (process.env.PORT?.trim() || undefined);
  const port = portText === undefined ? undefined : parsePort(portText);
  // An empty host would listen on every address.
  if (values.host.trim() === '') throw new Error('--host needs an address, such as 0.0.0.0.');
  const site = resolve(values.dir ?? builtSite);
  if (!existsSync(join(site, 'index.html'))) throw new Error(`There is no built game in ${site}: run "npm run build".`);

  const [log, trustedProxies] = [openLog(), parseProxyCount(values['trust-proxy'])];
  const meter = values['metrics-port'] === undefined ? undefined : await openMetrics(values['metrics-port']);
  const location = (values.database ?? process.env.DATABASE_URL)?.trim();
  const server = createGameServer({
    site,
    database: await (location ? openDatabase(location) : openUsualDatabase()),
    botWorker: BOT_WORKER,
    trustedProxies,
    hasNameFilter: !values['no-name-filter'],
    hasRateLimits: !values['no-rate-limits'],
    log,
    meter,
  });
  try {
    const address = await listen(server, values.host, port);
    stopOnSignal(server, log);
    const file = location || usualDatabase();
    log.info(
      { port: address.port, database: kindOf(file) === 'sqlite' ? file : 'PostgreSQL' },
      'The server has started.',
    );
    console.log(greeting(address, port === undefined && address.port !== USUAL_PORT));
  } catch (error) {
    await server.stop();
    throw error;
  }
}
