import type { Server } from 'node:http';
import { createNoopMeter, type Meter } from '@opentelemetry/api';
import type { Random } from '../core/rules.ts';
import { BotPool } from './bots/pool.ts';
import { addressReader } from './client-address.ts';
import { Database, DatabaseDown } from './database/database.ts';
import type { Driver } from './database/driver.ts';
import { healthCheck } from './database/health.ts';
import { noticesOn } from './database/notices.ts';
import { Processes } from './database/processes.ts';
import { deleteTablesIdleSince } from './database/sweep.ts';
import { TableStore } from './database/table-store.ts';
import { LIMITS, type Limits, TIMES, type Times } from './limits.ts';
import type { Log } from './log.ts';
import { mostSockets } from './memory.ts';
import { createMetrics } from './metrics.ts';
import { NewTables } from './new-tables.ts';
import { RateLimits } from './rate-limits.ts';
import { secureRandom } from './secrets.ts';
import { acceptSockets } from './sockets.ts';
import { Tables } from './tables.ts';

export interface OnlineOptions {
  readonly botWorker: URL;
  /** How many proxies stand in front. */
  readonly trustedProxies: number;
  readonly hasRateLimits: boolean;
  /** It is on unless this is false. */
  readonly hasNameFilter?: boolean;
  readonly log: Log;
  readonly meter?: Meter | undefined;
  readonly limits?: Partial<Limits>;
  readonly times?: Partial<Times>;
  readonly random?: Random;
}

/** Puts together the parts that serve tables. */
export function startOnlinePlay(http: Server, driver: Driver, options: OnlineOptions) {
  const { log, random = secureRandom, meter = createNoopMeter(), hasNameFilter = true } = options;
  const limits = { ...LIMITS, ...options.limits };
  const times = { ...TIMES, ...options.times };
  const metrics = createMetrics(meter);
  const database = new Database(driver, log, metrics);
  const processes = new Processes(database, times);
  const store = new TableStore(database, noticesOn(driver, processes.ownId));
  const bots = new BotPool(options.botWorker);
  metrics.gauge('bot_queue', () => bots.waiting);

  const services = { store, processes, bots, times, limits, random, log, metrics };
  const tables = new Tables(services);
  const closeSockets = acceptSockets(http, {
    ...services,
    tables,
    newTables: new NewTables(tables, services),
    rates: new RateLimits(options.hasRateLimits ? limits : null),
    hasNameFilter,
    addressOf: addressReader(options.trustedProxies, log),
  });
  // Connections that never say who they are take memory too.
  http.maxConnections = mostSockets(limits.memory);

  const stopped = new AbortController();
  const sweep = () =>
    deleteTablesIdleSince(Date.now() - times.keep, database, log, stopped.signal).catch((error) => {
      if (!(error instanceof DatabaseDown || stopped.signal.aborted)) log.error({ error }, 'The sweep failed.');
    });
  const sweeper = setInterval(sweep, times.sweep);
  void sweep();

  return {
    isHealthy: healthCheck(database, processes.ownId),
    async stop() {
      stopped.abort();
      clearInterval(sweeper);
      await closeSockets();
      tables.close();
      await Promise.allSettled([bots.close(), processes.markStopped()]);
      const warning = await driver.close();
      if (warning) log.warn(warning);
    },
  };
}
