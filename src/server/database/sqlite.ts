import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'libsql';
import type { Driver, Query } from './driver.ts';

const INSERT = 'INSERT INTO abra_zoo_entries (code, n, at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';

/** The file holds every hidden card, so only its owner may read it. */
function privateFile(path: string): string {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  return file;
}

export function openSqlite(path: string): Driver {
  const database = new Database(path === ':memory:' ? path : privateFile(path));
  // FULL has each commit on the disk before it returns, so that a power cut loses no acknowledged move.
  database.exec('PRAGMA busy_timeout = 500; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');

  const statements = new Map<string, Database.Statement<unknown[]>>();
  function prepared(sql: string) {
    const statement = statements.get(sql) ?? database.prepare(sql.replace(/\$(\d)/g, '?$1'));
    statements.set(sql, statement);
    return statement;
  }

  const query: Query = async <Row>(sql: string, ...values: unknown[]) => {
    if (sql.startsWith('SELECT')) return prepared(sql).all(values) as Row[];
    prepared(sql).run(values);
    return [];
  };

  /** SQLite has already rolled back by itself after some errors, such as a full disk. */
  function rollBack(error: unknown): never {
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }

  return {
    query,
    listParameter: 'json_each($1) AS list',
    async exclusively(work) {
      await query('BEGIN IMMEDIATE');
      await work(query)
        .then(() => query('COMMIT'))
        .catch(rollBack);
    },
    async insertEntries(rows) {
      try {
        prepared('BEGIN IMMEDIATE').run([]);
        const stored = rows.map(({ code, n, at, body }) => prepared(INSERT).run([code, n, at, body]).changes === 1);
        prepared('COMMIT').run([]);
        return stored;
      } catch (error) {
        return rollBack(error);
      }
    },
    isRolledBack: () => true,
    // Processes that share a file find each other's entries at their next heartbeat.
    notify() {},
    onNotice() {},
    close: async () => void database.close(),
  };
}
