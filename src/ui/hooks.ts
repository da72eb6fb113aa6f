import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Watchable } from '../core/store.ts';
import { withText } from '../text/messages.ts';

/** A store's value, rendering again whenever it changes. */
export function useWatch<Value>(source: Watchable<Value>): Value {
  const [, renderAgain] = useReducer((count: number, _: unknown) => count + 1, 0);
  const value = source.get();
  // `value` only catches a change made before the watch began.
  useLayoutEffect(() => {
    if (source.get() !== value) renderAgain(null);
    return source.watch(renderAgain);
  }, [source]);
  return value;
}

/** An actor's snapshot, rendering again whenever it changes. */
export function useSnapshot<Snapshot>(actor: {
  getSnapshot(): Snapshot;
  subscribe(listener: (snapshot: Snapshot) => void): { unsubscribe(): void };
}): Snapshot {
  const snapshots = useMemo<Watchable<Snapshot>>(
    () => ({ get: () => actor.getSnapshot(), watch: (listener) => actor.subscribe(listener).unsubscribe }),
    [actor],
  );
  return useWatch(snapshots);
}

export type Loaded<Value> = { readonly value: Value } | 'loading' | 'failed';

/** What has been loaded once is there at once the next time, with no flash of a progress bar. */
const loadedBefore = new WeakMap<object, Loaded<unknown>>();

/** Loads ahead of time, so that `useLoaded` has the value in its first render. */
export async function preload<Value>(load: () => Promise<Value>): Promise<void> {
  loadedBefore.set(load, { value: await withText(load()) });
}

/** `load` must keep its identity from one render to the next. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ load: unknown; loaded: Loaded<Value> } | null>(null);
  useEffect(() => {
    if (loadedBefore.has(load)) return;
    let isWanted = true;
    const settle = (loaded: Loaded<Value>) => isWanted && setOutcome({ load, loaded });
    withText(load()).then(
      (value) => {
        loadedBefore.set(load, { value });
        settle({ value });
      },
      () => settle('failed'),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return outcome?.load === load ? outcome.loaded : ((loadedBefore.get(load) as Loaded<Value>) ?? 'loading');
}
