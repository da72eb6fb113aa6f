import type { TableEvent } from '../../charts/table-setup.ts';
import type { Beat, Connection } from '../../room/connection.ts';

/** A table may start on a move this long after it arrived. Later than that, it skips to the newest move, and acts that out. */
export const LONGEST_LAG_MS = 12_000;

interface KeepingUp {
  readonly connection: Connection;
  /** The beats that are yet to be shown, the one on show first. */
  queue(): readonly Beat[];
  /** When this device's own turn clock starts, if it is about to run. */
  ownClockStart(): number | undefined;
  /** It is hidden, or a stage has acted everything out already. */
  showsNothing(): boolean;
  send(event: TableEvent): void;
}

/**
 * The match waits for no table, so a table skips what it has not shown when it acts nothing out, when it has fallen far
 * behind, and when its player's clock starts. Call `check` whenever the clock or the visibility changes.
 */
export function keepUp({ connection, queue, ownClockStart, showsNothing, send }: KeepingUp) {
  const arrivals = new WeakMap<Beat, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    clearTimeout(timer);
    const waiting = queue().filter((beat, index) => index > 0 && arrivals.has(beat));
    const lateAt = Math.min(...waiting.map((beat) => arrivals.get(beat) ?? Infinity)) + LONGEST_LAG_MS;
    const [dueAt, now] = [showsNothing() ? 0 : (ownClockStart() ?? Infinity), Date.now()];
    if (dueAt <= now) {
      send({ type: 'CATCH_UP' });
      return;
    }
    if (lateAt <= now) send({ type: 'CATCH_UP', upTo: waiting.at(-1) });
    const next = lateAt <= now ? dueAt : Math.min(lateAt, dueAt);
    if (next < Infinity) timer = setTimeout(check, next - now);
  }

  const unwatch = connection.watch(({ beats: [first] }) => {
    if (first) arrivals.set(first, Date.now());
    // After the chart, which listens too, has queued it.
    queueMicrotask(check);
  });
  return {
    check,
    stop() {
      unwatch();
      clearTimeout(timer);
    },
  };
}
