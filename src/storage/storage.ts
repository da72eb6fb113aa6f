import { faultText } from '../../generated/text/page.ts';
import { notify } from '../browser/notices.ts';
import { store, type Watchable } from '../core/store.ts';
import { type Backend, browserBackend, KEY_PREFIX } from './backend.ts';
import { RoomMaker } from './make-room.ts';

let current = browserBackend;

/** For a portal that keeps the saves itself. */
export function replaceBackend(backend: Backend): void {
  current = backend;
}

/** What could not be written. The game reads it back from here, and so plays on with storage denied or full. */
const unsaved = new Map<string, { readonly text: string; readonly storedThen: string | null }>();
/** Keys whose stored text is the only copy of something that this release cannot read. */
const untouchable = new Set<string>();
/** Each is said once a visit, as it would otherwise come again with every match. */
const said = new Set<'cannotSave' | 'madeRoom'>();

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

function sayOnce(fault: 'cannotSave' | 'madeRoom'): void {
  if (!said.has(fault)) notify(fault, () => faultText()[fault]);
  said.add(fault);
}

const ownChanges = store(0);
const noteChange = () => ownChanges.set(ownChanges.get() + 1);

/** Stores a text, at the cost of old replays if need be. Returns whether it will outlast the tab. */
export type Write = (key: string, text: string) => boolean;

const writeWith =
  (room: RoomMaker): Write =>
  (key, text) => {
    const isKept =
      !untouchable.has(key) &&
      attempt(
        () => room.write(KEY_PREFIX + key, text),
        () => false,
      );
    if (isKept) unsaved.delete(key);
    return isKept;
  };

/** Text by key. Keys are given without the prefix. */
export const storage = {
  read(key: string): string | null {
    const [stored, own] = [storedText(key), unsaved.get(key)];
    // What another tab has written since the failure is the later word.
    return own && (stored === null || stored === own.storedThen) ? own.text : stored;
  },

  /** Returns whether the text will outlast the tab. If not, it is kept in memory, and tried again with later writes. */
  write(key: string, text: string): boolean {
    const room = new RoomMaker(current);
    const write = writeWith(room);
    const isKept = write(key, text);
    if (isKept) {
      for (const [waiting, own] of [...unsaved]) if (storage.read(waiting) === own.text) write(waiting, own.text);
    } else {
      unsaved.set(key, { text, storedThen: storedText(key) });
      sayOnce('cannotSave');
    }
    if (room.dropped > 0) sayOnce('madeRoom');
    noteChange();
    return isKept;
  },

  /** For an import, which tells the player itself, and keeps nothing in memory. Returns how many replays made way. */
  writeMany(writeAll: (write: Write) => void): number {
    const room = new RoomMaker(current);
    writeAll(writeWith(room));
    noteChange();
    return room.dropped;
  },

  hasUnsaved: (): boolean => unsaved.size > 0,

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
