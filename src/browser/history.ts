import type { Watchable } from '../core/store.ts';
import { isEmbedded } from './embedding.ts';
import { currentScreen, type Place, type Places, panelsIn } from './places.ts';

/** What a history entry holds. Each has all the places that led to it, so a reload or a jump needs no other entry. */
interface Entry {
  readonly steps: Places;
  /** How many entries of the same run lie before this one. */
  readonly depth: number;
}

const entry = (): Partial<Entry> => history.state ?? {};

interface HistoryOptions {
  /** What the address bar shows at a place. */
  addressOf(place: Place): string;
  /** The page has loaded, or the browser has moved. `stored` is undefined where the address is new to this tab. */
  onArrival(stored: Places | undefined, isFirst: boolean): void;
}

/**
 * Mirrors the places in the browser's history, one entry for each. An embed shares its host's history, so it keeps
 * them all in the one entry that it has. Returns the function that writes the entries again.
 */
export function mirrorInHistory(places: Watchable<Places>, { addressOf, onArrival }: HistoryOptions): () => void {
  /** `history.go` takes effect later, and until then no entry can be added. */
  let isGoingBack = false;

  function write(method: 'pushState' | 'replaceState', steps: Places, depth: number): void {
    const addressed = panelsIn(steps).findLast(({ address }) => address) ?? currentScreen(steps);
    history[method]({ steps, depth } satisfies Entry, '', addressOf(addressed));
  }

  function update(): void {
    const all = places.get();
    const [depth, wanted] = [entry().depth ?? 0, isEmbedded() ? 0 : all.length - 1];
    try {
      write('replaceState', depth < wanted && !isGoingBack ? all.slice(0, depth + 1) : all, depth);
      if (isGoingBack) return;
      for (let next = depth + 1; next <= wanted; next++) write('pushState', all.slice(0, next + 1), next);
      if (depth > wanted) history.go(wanted - depth);
      isGoingBack = depth > wanted;
    } catch {
      // Some sandboxes forbid it, and Safari limits its rate. The game goes on, and the next change tries again.
    }
  }

  window.addEventListener('popstate', () => {
    const [{ steps }, wasGoingBack] = [entry(), isGoingBack];
    isGoingBack = false;
    if (steps && wasGoingBack) update();
    else onArrival(steps, false);
  });
  places.watch(update);
  onArrival(entry().steps, true);
  return update;
}
