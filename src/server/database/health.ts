import type { Database } from './database.ts';

const INSERT = 'INSERT INTO abra_zoo_entries (code, n, at, body) VALUES ($1, 0, $2, $3) ON CONFLICT DO NOTHING';
/** Longer than a page of the database, so it needs new room, as a move soon would. */
const FILLER = 'x'.repeat(10_000);
/** Anyone may ask, so one trial answers for this long. */
const FRESH_MS = 500;

/** Finds out whether a move could be stored, by storing an entry under a code that no table has, and deleting it. */
export function healthCheck(database: Database, processId: string): () => Promise<boolean> {
  const code = `health ${processId}`;
  let trial: Promise<boolean> | null = null;

  async function tryToStore(): Promise<boolean> {
    try {
      await database.query(INSERT, code, Date.now(), FILLER);
      await database.query('DELETE FROM abra_zoo_entries WHERE code = $1', code);
      return true;
    } catch {
      return false;
    } finally {
      setTimeout(() => (trial = null), FRESH_MS).unref();
    }
  }

  return () => (trial ??= tryToStore());
}
