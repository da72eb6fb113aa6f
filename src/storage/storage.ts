import { notify } from '../browser/notices.ts';
import { store, type Watchable } from '../core/store.ts';
import { faultText } from '../text/en/faults.ts';

/** A portal's origin is shared with other games. */
export const KEY_PREFIX = 'abra-zoo:';

/** Where the text is kept. Any call may throw. */
export interface Backend extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

// Even touching `localStorage` throws in some embeds, so it is touched only inside a call.
let current: Backend = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
};

/** For a portal that keeps the saves itself. */
export function replaceBackend(backend: Backend): void {
  current = backend;
}

/** What could not be written. The game reads it back from here, and so plays on with storage denied or full. */
const unsaved = new Map<string, { readonly text: string; readonly storedThen: string | null }>();
/** Keys whose stored text is the only copy of something that this release cannot read. */
const untouchable = new Set<string>();
let hasWarned = false;

function attempt<Result>(use: (backend: Backend) => Result, fallback: () => Result): Result {
  try {
    return use(current);
  } catch {
    return fallback();
  }
}

const storedText = (key: string) =>
  attempt(
    (backend) => backend.getItem(KEY_PREFIX + key),
    () => null,
  );

const warn = () => notify('cannot-save', () => faultText().cannotSave);

const ownChanges = store(0);
const noteChange = () => ownChanges.set(ownChanges.get() + 1);

/** Text by key. Keys are given without the prefix. */
export const storage = {
  read(key: string): string | null {
    const [stored, own] = [storedText(key), unsaved.get(key)];
    // What another tab has written since the failure is the later word.
    return own && (stored === null || stored === own.storedThen) ? own.text : stored;
  },

  /** Returns whether the text will outlast the tab. */
  write(key: string, text: string): boolean {
    const keep = (backend: Backend) => {
      if (untouchable.has(key)) throw new Error(`${key} must not be overwritten.`);
      backend.setItem(KEY_PREFIX + key, text);
      unsaved.delete(key);
      return true;
    };
    const isKept = attempt(keep, () => {
      unsaved.set(key, { text, storedThen: storedText(key) });
      if (!hasWarned) warn();
      hasWarned = true;
      return false;
    });
    noteChange();
    return isKept;
  },

  hasUnsaved: (): boolean => unsaved.size > 0,

  /** A failed write is announced only once, unless this asks again. */
  warnIfUnsaved(): void {
    if (unsaved.size > 0) warn();
  },

  /** From now on, what is written to this key stays in memory. */
  protect(key: string): void {
    untouchable.add(key);
  },

  remove(key: string): void {
    unsaved.delete(key);
    attempt(
      (backend) => untouchable.has(key) || backend.removeItem(KEY_PREFIX + key),
      () => {},
    );
    noteChange();
  },

  keys(startingWith: string): string[] {
    const stored = attempt(
      (backend) => backend.keys(),
      () => [],
    )
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
    return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(startingWith));
  },

  /** Calls back with each key that another tab changes. Returns the function that stops it. */
  watchOtherTabs(listener: (key: string) => void): () => void {
    const onStorage = ({ key }: StorageEvent) => {
      if (key?.startsWith(KEY_PREFIX)) listener(key.slice(KEY_PREFIX.length));
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  },
};

/** For a screen that shows what is stored: it reports every change, made by this tab or by another. */
export const storageChanges: Watchable<number> = {
  get: ownChanges.get,
  watch(listener) {
    const [stopOwn, stopOthers] = [ownChanges.watch(listener), storage.watchOtherTabs(noteChange)];
    return () => {
      stopOwn();
      stopOthers();
    };
  },
};
