import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Driver, Query } from './driver.ts';

const CHANNEL = 'abra_zoo';
const MIGRATION_LOCK = 0x61627261;
const PATIENCE_MS = 3000;
/** For a migration, and for the wait until another process has finished its own. */
const MIGRATION_PATIENCE_MS = 10 * 60_000;
const RELISTEN_MS = 1000;

/** Sorted, so that two processes' batches cannot wait for each other. */
const INSERT = `INSERT INTO abra_zoo_entries (code, n, at, body)
  SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::text[]) ORDER BY 1, 2
  ON CONFLICT DO NOTHING RETURNING code, n`;

/** A broken connection also fails the query that was using it, which is where it is dealt with. */
const ignore = () => {};

const queryOn =
  (client: pg.Pool | pg.Client): Query =>
  async (sql, ...values) =>
    (await client.query(sql, values)).rows;

export function openPostgres(url: string): Driver {
  const config = { connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };
  const pool = new pg.Pool({ ...config, max: 5, query_timeout: PATIENCE_MS }).on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  const closed = new AbortController();
  const pause = () => sleep(RELISTEN_MS, null, { signal: closed.signal });

  /** Does `work` on a connection of its own. Ending that rolls back whatever was not committed. */
  async function connected(patienceMs: number, work: (client: pg.Client) => Promise<void>): Promise<void> {
    const client = new pg.Client({ ...config, query_timeout: patienceMs }).on('error', ignore);
    try {
      await client.connect();
      await work(client);
    } finally {
      void client.end();
    }
  }

  /** Saying LISTEN again changes nothing, and finds a line that has gone dead without a word. */
  async function listen(listener: (notice: string) => void): Promise<never> {
    for (; ; await pause()) {
      await connected(PATIENCE_MS, async (client) => {
        client.on('notification', ({ payload }) => payload && listener(payload));
        for (; ; await pause()) await client.query(`LISTEN ${CHANNEL}`);
      }).catch(ignore);
    }
  }

  return {
    query: queryOn(pool),
    listParameter: 'json_array_elements_text($1::json) AS list (value)',
    exclusively: (work) =>
      connected(MIGRATION_PATIENCE_MS, async (client) => {
        await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
        await work(queryOn(client));
        await client.query('COMMIT');
      }),
    async insertEntries(rows) {
      const columns = (['code', 'n', 'at', 'body'] as const).map((column) => rows.map((row) => row[column]));
      const inserted = await pool.query<{ code: string; n: number }>(INSERT, columns);
      const keys = new Set(inserted.rows.map(({ code, n }) => code + n));
      return rows.map(({ code, n }) => keys.has(code + n));
    },
    // Class 57 is a shutdown or a cancellation, which may come after the commit.
    isRolledBack: (error) => error instanceof pg.DatabaseError && !/^(?:57|08)/.test(error.code ?? '57'),
    notify: (notice) => void pool.query('SELECT pg_notify($1, $2)', [CHANNEL, notice]).catch(ignore),
    onNotice: (listener) => void listen(listener).catch(ignore),
    async close() {
      closed.abort();
      await pool.end();
      return null;
    },
  };
}
