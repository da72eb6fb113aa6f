import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Random } from '../core/rules.ts';
import { isLoopback, phoneUrls } from './addresses.ts';
import { BotPool } from './bots/pool.ts';
import type { Driver } from './database/driver.ts';
import { TableStore } from './database/table-store.ts';
import { LIMITS, type Limits, TIMES, type Times } from './limits.ts';
import type { Log } from './log.ts';
import { RateLimits } from './rate-limits.ts';
import { newProcessId, secureRandom } from './secrets.ts';
import { siteListener } from './site.ts';
import { acceptSockets } from './sockets.ts';
import { Tables } from './tables.ts';

export interface ServerOptions {
  /** The folder of the built game. */
  readonly site: string;
  /** Without one, the game is served with no online play. The server closes it when it stops. */
  readonly database: Driver | null;
  readonly botWorker: URL;
  readonly trustProxy: boolean;
  readonly hasRateLimits: boolean;
  readonly log: Log;
  readonly limits?: Partial<Limits>;
  readonly times?: Partial<Times>;
  readonly random?: Random;
}

export interface GameServer {
  /** Null if the port is taken. */
  listen(host: string, port: number): Promise<AddressInfo | null>;
  /** Answers what it has been asked, and lets go of everything. Clients reconnect to whichever server comes next. */
  stop(): Promise<void>;
}

function hostTables(http: Server, database: Driver, options: ServerOptions) {
  const { log, trustProxy, random = secureRandom } = options;
  const limits = { ...LIMITS, ...options.limits };
  const times = { ...TIMES, ...options.times };
  const processId = newProcessId();
  const store = new TableStore(database, processId, log);
  const bots = new BotPool(options.botWorker);
  const tables = new Tables({ processId, store, bots, times, limits, random, log });
  const rates = new RateLimits(options.hasRateLimits ? limits : null);
  const closeSockets = acceptSockets(http, { tables, store, rates, limits, times, trustProxy });
  return {
    store,
    async stop() {
      await closeSockets();
      tables.close();
      await Promise.allSettled([bots.close(), store.markStopped()]);
      await database.close();
    },
  };
}

export function createGameServer(options: ServerOptions): GameServer {
  const { site, database, trustProxy } = options;

  /** A page at the loopback address cannot invite anyone with its own link, so it is told one that phones reach. */
  function serverTag({ headers }: IncomingMessage): string {
    const isOwnBrowser = !trustProxy && isLoopback(headers.host ?? '');
    const [phones] = isOwnBrowser ? phoneUrls(http.address() as AddressInfo) : [];
    return database ? `<meta name="abra-zoo-server" content="./"${phones ? ` data-phones="${phones}"` : ''}>` : '';
  }

  const isHealthy = async () =>
    online?.store.check().then(
      () => true,
      () => false,
    ) ?? false;

  const http: Server = createServer(siteListener({ root: site, serverTag, isHealthy }));
  const online = database && hostTables(http, database, options);

  return {
    async listen(host, port) {
      try {
        await once(http.listen(port, host), 'listening');
        return http.address() as AddressInfo;
      } catch (error) {
        if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return null;
        throw error;
      }
    },
    stop: async () => (online ? online.stop() : http.close().closeAllConnections()),
  };
}
