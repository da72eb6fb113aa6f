import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type Libsql from 'libsql';
import type { Driver } from './driver.ts';
import { loadLibsql } from './libsql.ts';

const INSERT = 'INSERT INTO abra_zoo_entries (code, n, at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';

const SETTINGS = [
  // SQLite's own wait for a lock would stop the event loop.
  'busy_timeout = 0',
  'journal_mode = WAL',
  // Each commit is on the disk before it returns, so that a power cut loses no acknowledged move. macOS needs both.
  'synchronous = FULL',
  'fullfsync = ON',
  // What is deleted is overwritten.
  'secure_delete = ON',
  // Or else `VACUUM` would hold the whole database in memory.
  'temp_store = FILE',
];

/** How long to wait for another program's lock: in play, and while starting. */
const PATIENCE_MS = 500;
const START_PATIENCE_MS = 30_000;
const RETRY_MS = 10;
/** With no entry for this long, nobody is playing. */
const QUIET_MS = 60_000;

/** Tidying up fails beside another program or on a full disk, and no entry is lost by that. */
const leaveForNextTime = () => {};

const isBusy = (error: unknown) => error instanceof Error && 'code' in error && /^SQLITE_BUSY/.test(`${error.code}`);

/** The file holds every hidden card, so only its owner may read it. */
function privateFile(path: string): string {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  if (statSync(file).isDirectory()) throw new Error('it is a folder, and must be a file');
  return file;
}

export async function openSqlite(path: string): Promise<Driver> {
  const Database = await loadLibsql();
  const database = new Database(path === ':memory:' ? path : privateFile(path));
  const statements = new Map<string, Libsql.Statement<unknown[]>>();
  let rewriteTimer: NodeJS.Timeout | undefined;

  function prepared(sql: string) {
    const statement = statements.get(sql) ?? database.prepare(sql.replace(/\$(\d)/g, '?$1'));
    statements.set(sql, statement);
    return statement;
  }

  const rowsOf = <Row>(sql: string, values: unknown[]) => prepared(sql).all(values) as Row[];

  async function whenFree<Result>(work: () => Result | Promise<Result>, patienceMs = PATIENCE_MS): Promise<Result> {
    const deadline = performance.now() + patienceMs;
    for (; database.open; await sleep(RETRY_MS)) {
      try {
        return await work();
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
      }
    }
    throw new Error('the database has been closed');
  }

  /** SQLite has already rolled back by itself after some errors, such as a full disk. */
  function rollBack(error: unknown): never {
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }

  /**
   * Every write takes its lock with `exec`. libsql does not reset a prepared statement that has met a lock, and until
   * it is run again, such a statement lets nothing else commit.
   */
  const write = <Result>(work: () => Result) =>
    whenFree(() => {
      database.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        database.exec('COMMIT');
        return result;
      } catch (error) {
        return rollBack(error);
      }
    });

  /** Moves all that is in the `-wal` file into the main one, and empties it, unless another program is in the way. */
  function checkpoint(): void {
    const [{ busy } = { busy: 0 }] = rowsOf<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)', []);
    if (busy) throw new Database.SqliteError('database is locked', 'SQLITE_BUSY');
  }

  /**
   * The `-wal` file still has deleted rows, and pages that SQLite has rearranged can keep stray copies of a few. Only
   * writing the whole file again removes those, which holds up the process, so it waits until nobody is playing.
   */
  async function eraseDeleted(): Promise<void> {
    const rewrite = () => whenFree(() => database.exec('VACUUM')).then(() => whenFree(checkpoint));
    clearTimeout(rewriteTimer);
    rewriteTimer = setTimeout(() => {
      rewriteTimer = undefined;
      rewrite().catch(leaveForNextTime);
    }, QUIET_MS).unref();
    await whenFree(checkpoint, 0).catch(leaveForNextTime);
  }

  await whenFree(() => database.exec(SETTINGS.map((setting) => `PRAGMA ${setting};`).join('')), START_PATIENCE_MS);

  // The last run may have stopped before it had erased what it deleted.
  if (rowsOf<{ freelist_count: number }>('PRAGMA freelist_count', [])[0]?.freelist_count) await eraseDeleted();

  return {
    query: <Row>(sql: string, ...values: unknown[]) =>
      (sql.startsWith('SELECT') ? whenFree : write)(() => rowsOf<Row>(sql, values)),
    eraseDeleted,
    listParameter: 'json_each($1) AS list',
    async exclusively(work) {
      await whenFree(() => database.exec('BEGIN IMMEDIATE'), START_PATIENCE_MS);
      await work(async (sql, ...values) => rowsOf(sql, values))
        .then(() => database.exec('COMMIT'))
        .catch(rollBack);
    },
    insertEntries(rows) {
      rewriteTimer?.refresh();
      return write(() => rows.map(({ code, n, at, body }) => prepared(INSERT).run([code, n, at, body]).changes === 1));
    },
    // A lock passes, so a move waits for it, as it does for a database that is down.
    isRolledBack: (error) => !isBusy(error),
    // Processes that share a file find each other's entries at their next heartbeat.
    notify() {},
    onNotice() {},
    async close() {
      clearTimeout(rewriteTimer);
      // libsql keeps the file open until its statements are collected, so SQLite never tidies up by itself. Leaving
      // WAL mode removes the files beside it.
      const isWhole = await whenFree(checkpoint).then(
        () => true,
        () => false,
      );
      await whenFree(() => database.exec('PRAGMA journal_mode = DELETE'), 0).catch(leaveForNextTime);
      if (database.open) database.close();
      return isWhole ? null : 'Another program is using the database, so the -wal file beside it must stay with it.';
    },
  };
}
