import type { Times } from '../limits.ts';
import { newProcessId } from '../secrets.ts';
import type { Database } from './database.ts';

/** Which processes share the database now. One is alive while its row keeps changing, whatever the clocks say. */
export class Processes {
  readonly ownId = newProcessId();
  private readonly database: Database;
  private readonly times: Times;
  private others = new Map<string, { readonly seenAt: number; readonly silentMs: number }>();

  constructor(database: Database, times: Times) {
    this.database = database;
    this.times = times;
  }

  readonly isAlive = (id: string): boolean =>
    id === this.ownId || (this.others.get(id)?.silentMs ?? Infinity) <= this.times.processDead;

  /** Silence is counted in heartbeats, so none passes while the database is down for everyone. */
  async heartbeat(): Promise<void> {
    const { query } = this.database;
    const rows = await query<{ id: string; seen_at: number | string }>('SELECT id, seen_at FROM abra_zoo_processes');
    const sql = `INSERT INTO abra_zoo_processes (id, seen_at) VALUES ($1, $2)
      ON CONFLICT (id) DO UPDATE SET seen_at = $2`;
    await query(sql, this.ownId, Date.now());
    this.others = new Map(rows.map(({ id, seen_at }) => [id, this.sighting(id, Number(seen_at))]));
  }

  /** A process without tables has no heartbeat, so what it knows would go stale. */
  forget(): void {
    this.others.clear();
  }

  async markStopped(): Promise<void> {
    await this.database.query('DELETE FROM abra_zoo_processes WHERE id = $1', this.ownId);
  }

  private sighting(id: string, seenAt: number) {
    const last = this.others.get(id);
    if (!last) return { seenAt, silentMs: Math.max(0, Date.now() - seenAt) };
    return { seenAt, silentMs: seenAt === last.seenAt ? last.silentMs + this.times.heartbeat : 0 };
  }
}
