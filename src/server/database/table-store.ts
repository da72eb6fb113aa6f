import { itemAt } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { Damaged, type Database, DatabaseDown } from './database.ts';
import type { EntryRow } from './driver.ts';
import type { Notices } from './notices.ts';

/** `taken`: another entry has that number. `refused`: the database said no, as it does when it is full. */
export type AppendResult = 'stored' | 'taken' | 'refused';

interface Append {
  readonly row: EntryRow;
  resolve(result: AppendResult): void;
  reject(error: unknown): void;
}

/** Keeps a batch's notice under PostgreSQL's 8,000 bytes. */
const MAX_BATCH = 500;
/** A log is read this many entries at a time, so that a long one is never in memory whole. */
export const PAGE_LENGTH = 100;

/** Every table is an append-only log, keyed by its code and the entry's number. That key settles every race. */
export class TableStore {
  readonly notices: Notices;
  private readonly database: Database;
  private batch = new Map<string, Append>();

  constructor(database: Database, notices: Notices) {
    this.database = database;
    this.notices = notices;
  }

  /** The appends of one turn of the event loop share a transaction, and so one wait for the disk. */
  append(code: string, n: number, body: string): Promise<AppendResult> {
    if (this.batch.size >= MAX_BATCH || this.batch.has(code)) this.flush();
    if (this.batch.size === 0) setImmediate(() => this.flush());
    const row = { code, n, at: Date.now(), body };
    return new Promise((resolve, reject) => this.batch.set(code, { row, resolve, reject }));
  }

  /** One page of a log. */
  async read(code: string, from: number): Promise<EntryRow[]> {
    const sql = `SELECT n, at, body FROM abra_zoo_entries WHERE code = $1 AND n >= $2 ORDER BY n LIMIT ${PAGE_LENGTH}`;
    const rows = await this.database.query<{ n: number; at: number | string; body: string }>(sql, code, from);
    return rows.map(({ n, at, body }) => ({ code, n, at: Number(at), body }));
  }

  /** How many entries each of these tables has. One that has been deleted is left out. */
  async lengths(codes: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.database.query<{ code: string; last: number }>(
      `SELECT value AS code, (SELECT max(n) FROM abra_zoo_entries WHERE code = value) AS last
        FROM ${this.database.driver.listParameter}
        WHERE EXISTS (SELECT 1 FROM abra_zoo_entries WHERE code = value AND n = 0)`,
      JSON.stringify(codes),
    );
    return new Map(rows.map(({ code, last }) => [code, last + 1]));
  }

  async delete(code: string): Promise<void> {
    await this.database.query('DELETE FROM abra_zoo_entries WHERE code = $1', code);
  }

  /** The table at which strangers who want this game are being seated. */
  async publicTable(game: GameId): Promise<string | null> {
    const sql = 'SELECT code FROM abra_zoo_public_tables WHERE game = $1';
    const [row] = await this.database.query<{ code: string }>(sql, game);
    return row?.code ?? null;
  }

  /** Does nothing if another process has replaced it first. */
  async replacePublicTable(game: GameId, old: string | null, code: string): Promise<void> {
    const sql = `INSERT INTO abra_zoo_public_tables (game, code) VALUES ($1, $2)
      ON CONFLICT (game) DO UPDATE SET code = $2 WHERE abra_zoo_public_tables.code = $3`;
    await this.database.query(sql, game, code, old ?? '');
  }

  private flush(): void {
    if (this.batch.size > 0) void this.insert([...this.batch.values()]);
    this.batch = new Map();
  }

  private async insert(appends: readonly Append[]): Promise<void> {
    try {
      const stored = await this.database.insertEntries(appends.map(({ row }) => row));
      for (const [index, { resolve }] of appends.entries()) resolve(itemAt(stored, index) ? 'stored' : 'taken');
      this.notices.send({ codes: appends.map(({ row }) => row.code) });
    } catch (error) {
      for (const append of appends) {
        // One table's damage must not fail those that shared its transaction.
        if (error instanceof Damaged && appends.length > 1) await this.insert([append]);
        else if (error instanceof DatabaseDown && error.isRolledBack) append.resolve('refused');
        else append.reject(error);
      }
    }
  }
}
