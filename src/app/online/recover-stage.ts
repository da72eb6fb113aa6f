import { isOneOf } from '../../core/lists.ts';
import { onlineIndex } from '../screens.ts';
import type { OpenTable } from './online-table.ts';

// Nobody is at a stage to press Try again, so it tries by itself: soon at first, and then ever more seldom.

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 300_000;
/** Trouble that comes this long after the last try is new trouble. */
const FORGOTTEN_MS = 2 * LONGEST_WAIT_MS;
/** Kept with the table's place, so that a reload remembers them. */
const TRIES = 'recovery-tries';

interface Tries {
  readonly count: number;
  readonly at: number;
}

/** Only another code helps with these. */
export const isWrongCode = (cause: string) => isOneOf(['bad-code', 'no-table', 'damaged'], cause);

/** A reload while the site is down would end on the browser's own error page, which never tries again. */
const isSiteUp = () =>
  fetch(location.pathname, { cache: 'no-cache' }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Reloads after an upgrade, a refusal or a part that did not load. What it gives back does so for any other error, and
 * gives a way to call that off. Its `reopen` gets the first try, since a reload loses the full screen.
 */
export function recoverStage({ client, navigation, signal }: OpenTable) {
  function triesSoFar(): number {
    // Where the history keeps nothing, any number of reloads may have gone before.
    if (history.state === null) return Infinity;
    const tries = navigation.get()[onlineIndex(navigation.get())]?.kept?.[TRIES] as Tries | undefined;
    return tries && Date.now() < tries.at + FORGOTTEN_MS ? tries.count : 0;
  }

  function recover(reopen?: () => void): () => void {
    const count = triesSoFar();
    let isCalledOff = false;
    async function attempt(): Promise<void> {
      const isUp = !isCalledOff && !signal.aborted && (await isSiteUp());
      if (isCalledOff || signal.aborted) return;
      if (!isUp) return void setTimeout(attempt, FIRST_WAIT_MS);
      navigation.keep(onlineIndex(navigation.get()), TRIES, { count: count + 1, at: Date.now() } satisfies Tries);
      if (reopen && count === 0) reopen();
      else location.reload();
    }
    setTimeout(attempt, Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** count));
    return () => {
      isCalledOff = true;
    };
  }

  window.addEventListener('vite:preloadError', () => recover(), { signal, once: true });
  client.status.watch((status) => status.state === 'failed' && !isWrongCode(status.cause) && recover());
  return recover;
}
