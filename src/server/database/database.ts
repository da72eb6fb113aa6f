import { causeOf, type Log, ServerError } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Driver, EntryRow, Query } from './driver.ts';

/** The database did not do as it was asked. A write may or may not have been stored, unless `isRolledBack`. */
export class DatabaseDown extends ServerError {
  readonly isRolledBack: boolean;

  constructor(message: string, isRolledBack: boolean) {
    super(message);
    this.isRolledBack = isRolledBack;
  }
}

/** The rows that were asked for are damaged. Others may be whole. */
export class Damaged extends ServerError {}

/** SQLite's code, and PostgreSQL's for data and for an index. */
const DAMAGE = /^(?:SQLITE_CORRUPT|XX00[12])/;
const LOG_EVERY_MS = 60_000;

/** A driver whose errors are counted, logged, and thrown as `DatabaseDown` or `Damaged`. */
export class Database {
  readonly driver: Driver;
  private readonly log: Log;
  private readonly metrics: Metrics;
  private loggedAt = -Infinity;

  constructor(driver: Driver, log: Log, metrics: Metrics) {
    this.driver = driver;
    this.log = log;
    this.metrics = metrics;
  }

  readonly query: Query = <Row>(sql: string, ...values: (string | number)[]) =>
    this.driver.query<Row>(sql, ...values).catch(this.fail);

  insertEntries(rows: readonly EntryRow[]): Promise<boolean[]> {
    return this.driver.insertEntries(rows).catch(this.fail);
  }

  private readonly fail = (cause: unknown): never => {
    this.metrics.databaseErrors.add(1);
    // Whoever asked logs this, since they know which table it was.
    if (cause instanceof Error && 'code' in cause && DAMAGE.test(String(cause.code))) throw new Damaged(causeOf(cause));
    const error = new DatabaseDown(causeOf(cause), this.driver.isRolledBack(cause));
    if (performance.now() >= this.loggedAt + LOG_EVERY_MS) {
      this.loggedAt = performance.now();
      this.log.error({ error }, 'The database failed.');
    }
    throw error;
  };
}
