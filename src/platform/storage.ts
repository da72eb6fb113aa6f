import { faultText } from '../text/faults.ts';
import { notify } from './notices.ts';

/** A portal's origin is shared with other games. */
export const KEY_PREFIX = 'abra-zoo:';

/** What could not be written. The game reads it back from here, and so plays on with storage denied or full. */
const unsaved = new Map<string, string>();
let hasWarned = false;

/** Even touching `localStorage` throws in some embeds. */
function attempt<Result>(use: (backend: Storage) => Result, fallback: () => Result): Result {
  try {
    return use(localStorage);
  } catch {
    return fallback();
  }
}

/** Text by key. Keys are given without the prefix. */
export const storage = {
  read(key: string): string | null {
    return (
      unsaved.get(key) ??
      attempt(
        (backend) => backend.getItem(KEY_PREFIX + key),
        () => null,
      )
    );
  },

  /** Returns whether the text will outlast the tab. */
  write(key: string, text: string): boolean {
    const keep = (backend: Storage) => {
      backend.setItem(KEY_PREFIX + key, text);
      unsaved.delete(key);
      return true;
    };
    return attempt(keep, () => {
      unsaved.set(key, text);
      if (!hasWarned) notify('cannot-save', () => faultText().cannotSave);
      hasWarned = true;
      return false;
    });
  },

  remove(key: string): void {
    unsaved.delete(key);
    attempt(
      (backend) => backend.removeItem(KEY_PREFIX + key),
      () => {},
    );
  },

  keys(startingWith: string): string[] {
    const stored = attempt(
      (backend) => Object.keys(backend),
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
