import { watchPlay } from './news.ts';
import type { OpenTable } from './online-table.ts';

/** A table where nothing has happened for this long has been forgotten, and its screen may sleep. */
const FORGOTTEN_MS = 20 * 60 * 1000;
/** A stage lasts through a meal. */
const STAGE_FORGOTTEN_MS = 3 * 60 * 60 * 1000;

/** Keeps the screen on at a table, where the browser allows it: a phone that sleeps loses its seat to a bot. */
export function keepAwake({ client, isStage, signal }: OpenTable): void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    lock?.then((held) => held?.release?.());
    lock = undefined;
  }

  function update(): void {
    clearTimeout(timer);
    // The browser takes the lock back from a hidden page, so it is asked for again each time that the page is seen.
    if (signal.aborted || document.hidden || client.requests.hasFailed) {
      release();
      return;
    }
    // It is refused on a low battery, and in a frame that does not allow it.
    lock ??= navigator.wakeLock?.request?.('screen').catch(() => null);
    timer = setTimeout(release, isStage ? STAGE_FORGOTTEN_MS : FORGOTTEN_MS);
  }

  watchPlay(client, update);
  client.status.watch(update);
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', update);
}
