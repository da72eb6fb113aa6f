import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadLibsql } from './libsql.ts';

const LOCK_PATIENCE_MS = 10_000;
const OWN_SCHEMA = "SELECT 1 FROM sqlite_master WHERE name = 'abra_zoo_entries'";

const createPrivate = (file: string) => writeFileSync(file, '', { flag: 'wx', mode: 0o600 });

function syncToDisk(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Copies a SQLite database as it is at one moment, without holding up its server.
 * The copy gets its name only once it is whole and on the disk, and never the name of a file that exists.
 */
export async function backUpSqlite(source: string, file: string): Promise<void> {
  const Database = await loadLibsql();
  // Read-only, so that it is neither made nor migrated.
  const database = new Database(`${pathToFileURL(source)}?mode=ro`);
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    database.exec(`PRAGMA busy_timeout = ${LOCK_PATIENCE_MS}`);
    if (database.prepare(OWN_SCHEMA).all([]).length === 0) throw new Error('it is not a database of Abra & Zoo');
    createPrivate(partial);
    database.prepare('VACUUM INTO ?').run([partial]);
    syncToDisk(partial);
    // Renaming would replace a file that has appeared meanwhile, so the name is claimed first.
    createPrivate(file);
    renameSync(partial, file);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
    database.close();
  }
}
