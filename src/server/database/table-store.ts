import { itemAt } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import type { ReactionMessage } from '../../protocol/messages.ts';
import { causeOf, type Log } from '../log.ts';
import type { Entry } from '../table/entries.ts';
import type { Driver, EntryRow, Query } from './driver.ts';

/** The database did not answer. If this was a write, it may or may not have been stored. */
export class DatabaseDown extends Error {}

/** `taken`: another entry has that number. `refused`: the database said no, as it does when it is full. */
export type AppendResult = 'stored' | 'taken' | 'refused';

/** What one process tells the others: which tables have new entries, or a reaction. Never a card. */
export type Notice =
  { readonly codes: readonly string[] } | { readonly code: string; readonly reaction: ReactionMessage };

interface Append {
  readonly row: EntryRow;
  resolve(result: AppendResult): void;
  reject(error: DatabaseDown): void;
}

/** Keeps a batch's notice under PostgreSQL's 8,000 bytes. */
const MAX_BATCH = 500;
/** A synced commit costs about as much CPU as all the rest of a move. This is two frames of a page's. */
const BATCH_MS = 32;
const DELETE_BATCH = 20;
const LOG_EVERY_MS = 60_000;

/** Every table is an append-only log, keyed by its code and the entry's number. That key settles every race. */
export class TableStore {
  /** When the database last failed. */
  troubleAt = 0;
  private loggedAt = 0;
  private sharedFlushAt = 0;
  private readonly driver: Driver;
  private readonly processId: string;
  private readonly log: Log;
  private batch = new Map<string, Append>();

  constructor(driver: Driver, processId: string, log: Log) {
    this.driver = driver;
    this.processId = processId;
    this.log = log;
  }

  /** Appends that come close together share a transaction, and so one wait for the disk. */
  append(code: string, n: number, entry: Entry): Promise<AppendResult> {
    if (this.batch.size >= MAX_BATCH || this.batch.has(code)) void this.flush();
    if (this.batch.size === 0) this.flushSoon();
    const row = { code, n, at: entry.at, body: JSON.stringify(entry) };
    return new Promise((resolve, reject) => this.batch.set(code, { row, resolve, reject }));
  }

  async read(code: string, from: number): Promise<{ n: number; entry: Entry }[]> {
    const sql = 'SELECT n, body FROM abra_zoo_entries WHERE code = $1 AND n >= $2 ORDER BY n';
    const rows = await this.query<{ n: number; body: string }>(sql, code, from);
    return rows.map(({ n, body }) => ({ n, entry: JSON.parse(body) }));
  }

  /** How many entries each of these tables has. One that has been deleted is left out. */
  async lengths(codes: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.query<{ code: string; last: number }>(
      `SELECT value AS code, (SELECT max(n) FROM abra_zoo_entries WHERE code = value) AS last
        FROM ${this.driver.listParameter} WHERE EXISTS (SELECT 1 FROM abra_zoo_entries WHERE code = value AND n = 0)`,
      JSON.stringify(codes),
    );
    return new Map(rows.map(({ code, last }) => [code, last + 1]));
  }

  /** The table at which strangers who want this game are being seated. */
  async publicTable(game: GameId): Promise<string | null> {
    const [row] = await this.query<{ code: string }>('SELECT code FROM abra_zoo_public_tables WHERE game = $1', game);
    return row?.code ?? null;
  }

  /** Does nothing if another process has replaced it first. */
  async replacePublicTable(game: GameId, old: string | null, code: string): Promise<void> {
    const sql = `INSERT INTO abra_zoo_public_tables (game, code) VALUES ($1, $2)
      ON CONFLICT (game) DO UPDATE SET code = $2 WHERE abra_zoo_public_tables.code = $3`;
    await this.query(sql, game, code, old ?? '');
  }

  async markAlive(now: number): Promise<void> {
    const sql = `INSERT INTO abra_zoo_processes (id, seen_at) VALUES ($1, $2)
      ON CONFLICT (id) DO UPDATE SET seen_at = $2`;
    await this.query(sql, this.processId, now);
  }

  async markStopped(): Promise<void> {
    await this.query('DELETE FROM abra_zoo_processes WHERE id = $1', this.processId);
  }

  async processesSeenSince(time: number): Promise<Set<string>> {
    const rows = await this.query<{ id: string }>('SELECT id FROM abra_zoo_processes WHERE seen_at >= $1', time);
    return new Set(rows.map(({ id }) => id));
  }

  /** Deletes a few of the tables that have had no entry since then, and says how many. */
  async deleteSomeIdleSince(time: number): Promise<number> {
    await this.query('DELETE FROM abra_zoo_processes WHERE seen_at < $1', time);
    const idle = await this.query<{ code: string }>(
      `SELECT code FROM abra_zoo_entries AS opening WHERE n = 0 AND at < $1
        AND (SELECT at FROM abra_zoo_entries WHERE code = opening.code ORDER BY n DESC LIMIT 1) < $1 LIMIT ${DELETE_BATCH}`,
      time,
    );
    if (idle.length > 0) await this.delete(idle.map(({ code }) => code));
    return idle.length;
  }

  async delete(codes: readonly string[]): Promise<void> {
    const sql = `DELETE FROM abra_zoo_entries WHERE code IN (SELECT value FROM ${this.driver.listParameter})`;
    await this.query(sql, JSON.stringify(codes));
  }

  async check(): Promise<void> {
    await this.query('SELECT version FROM abra_zoo_migrations');
  }

  notify(notice: Notice): void {
    this.driver.notify(this.processId + JSON.stringify(notice));
  }

  onNotice(listener: (notice: Notice) => void): void {
    this.driver.onNotice((text) => {
      if (!text.startsWith(this.processId)) listener(JSON.parse(text.slice(text.indexOf('{'))));
    });
  }

  private readonly query: Query = <Row>(sql: string, ...values: (string | number)[]) =>
    this.driver.query<Row>(sql, ...values).catch((error) => Promise.reject(this.troubleOf(error)));

  /** While several tables are busy, a batch stays open a little longer. A table on its own never waits. */
  private flushSoon(): void {
    const waitMs = this.sharedFlushAt + BATCH_MS - performance.now();
    if (waitMs > 0) setTimeout(() => this.flush(), waitMs);
    else setImmediate(() => this.flush());
  }

  private async flush(): Promise<void> {
    if (this.batch.size === 0) return;
    const appends = [...this.batch.values()];
    this.batch = new Map();
    try {
      const stored = await this.driver.insertEntries(appends.map(({ row }) => row));
      if (appends.length > 1) this.sharedFlushAt = performance.now();
      for (const [index, { resolve }] of appends.entries()) resolve(itemAt(stored, index) ? 'stored' : 'taken');
      this.notify({ codes: appends.map(({ row }) => row.code) });
    } catch (error) {
      const trouble = this.troubleOf(error);
      for (const { resolve, reject } of appends) this.driver.isRolledBack(error) ? resolve('refused') : reject(trouble);
    }
  }

  private troubleOf(error: unknown): DatabaseDown {
    this.troubleAt = Date.now();
    if (this.troubleAt - this.loggedAt >= LOG_EVERY_MS) {
      this.loggedAt = this.troubleAt;
      this.log(`The database failed: ${causeOf(error)}`);
    }
    return new DatabaseDown(causeOf(error));
  }
}
