import { options } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Watchable } from '../core/store.ts';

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

/** `load` must keep its identity from one render to the next. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ load: unknown; loaded: Loaded<Value> } | null>(null);
  useEffect(() => {
    let isWanted = true;
    const settle = (loaded: Loaded<Value>) => isWanted && setOutcome({ load, loaded });
    load().then(
      (value) => settle({ value }),
      () => settle('failed'),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return outcome?.load === load ? outcome.loaded : 'loading';
}

/** Renders what `change` changes before returning, where Preact would wait for a microtask. */
export function renderingNow(change: () => void): void {
  const usual = options.debounceRendering;
  let renderQueued = () => {};
  options.debounceRendering = (render) => {
    renderQueued = render;
  };
  try {
    change();
  } finally {
    options.debounceRendering = usual;
    renderQueued();
  }
}
