export interface Watchable<Value> {
  get(): Value;
  /** Returns the function that stops the watching. */
  watch(listener: (value: Value) => void): () => void;
}

export interface Store<Value> extends Watchable<Value> {
  set(value: Value): void;
}

export function store<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of [...listeners]) listener(current);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Settles once the value passes the test, or on abort. */
export function until<Value>(
  source: Watchable<Value>,
  test: (value: Value) => boolean,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted || test(source.get())) return resolve();
    const finish = () => {
      unwatch();
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const unwatch = source.watch((value) => test(value) && finish());
    signal.addEventListener('abort', finish);
  });
}
