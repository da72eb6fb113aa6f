import type { Random } from '../core/rules.ts';
import type { BotPool } from './bots/pool.ts';
import type { Processes } from './database/processes.ts';
import type { TableStore } from './database/table-store.ts';
import type { Limits, Times } from './limits.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';

/** What all the tables of one process share. */
export interface Services {
  readonly store: TableStore;
  readonly processes: Processes;
  readonly bots: BotPool;
  readonly times: Times;
  readonly limits: Limits;
  /** Shuffles the cards. */
  readonly random: Random;
  readonly log: Log;
  readonly metrics: Metrics;
}
