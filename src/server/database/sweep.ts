import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Log } from '../log.ts';
import { Damaged, type Database } from './database.ts';

const OLD_TABLES = 'SELECT code FROM abra_zoo_entries WHERE n = 0 AND at < $1';
/** Slower, but it reads only the key's index, and so gets past a damaged row. */
const ALL_TABLES = 'SELECT DISTINCT code FROM abra_zoo_entries';
const DELETE_IF_IDLE = `DELETE FROM abra_zoo_entries WHERE code = $1
  AND (SELECT at FROM abra_zoo_entries WHERE code = $1 ORDER BY n DESC LIMIT 1) < $2`;
const IS_KEPT = 'SELECT n FROM abra_zoo_entries WHERE code = $1 AND n = 0';

/** Deletes the tables that have had no entry since then. It takes one at a time, so that play goes on between them. */
export async function deleteTablesIdleSince(time: number, { query, driver }: Database, log: Log, signal: AbortSignal) {
  await query('DELETE FROM abra_zoo_processes WHERE seen_at < $1', time);
  const tables = await query<{ code: string }>(OLD_TABLES, time).catch((error) =>
    error instanceof Damaged ? query<{ code: string }>(ALL_TABLES) : Promise.reject(error),
  );
  let count = 0;
  for (const { code } of tables) {
    await nextTurn(null, { signal });
    try {
      await query(DELETE_IF_IDLE, code, time);
      if ((await query(IS_KEPT, code)).length === 0) count++;
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      log.error({ table: code, error }, 'An old table could not be deleted.');
    }
  }
  if (count === 0) return;
  await driver.eraseDeleted?.();
  log.info({ count }, 'Old tables were deleted.');
}
