import { faultText } from '../../generated/text/page.ts';
import type { Notices } from '../browser/notices.ts';
import { store, type Watchable } from '../core/store.ts';
import { type Backend, KEY_PREFIX } from './backend.ts';
import { RoomMaker } from './make-room.ts';
import { SettingsStore } from './settings.ts';

/** Stores a text, at the cost of old replays if need be. Returns whether it will outlast the tab. */
export type Write = (key: string, text: string) => boolean;

function attempt<Result>(use: () => Result, fallback: Result): Result {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** One tab's access to all that the game stores: text by key. Keys are given without the prefix. */
export class GameStorage {
  /** A portal that keeps the saves itself replaces it. */
  backend: Backend;
  readonly notices: Notices;
  readonly settings = new SettingsStore(this);
  /** What could not be written. The game reads it back from here, and so plays on with storage denied or full. */
  private readonly unsaved = new Map<string, { readonly text: string; readonly storedThen: string | null }>();
  /** Keys whose stored text is the only copy of something that this release cannot read. */
  private readonly untouchable = new Set<string>();
  /** Each is said once a visit, as it would otherwise come again with every match. */
  private readonly said = new Set<'cannotSave' | 'madeRoom'>();
  /** The keys that each notice on show stands for. */
  private readonly announced = { newer: new Set<string>(), damaged: new Set<string>() };
  private readonly changeCount = store(0);

  /** For a screen that shows what is stored: it reports every change, made by this tab or by another. */
  readonly changes: Watchable<number> = {
    get: this.changeCount.get,
    watch: (listener) => {
      const [stopOwn, stopOthers] = [this.changeCount.watch(listener), this.watchOtherTabs(() => this.noteChange())];
      return () => {
        stopOwn();
        stopOthers();
      };
    },
  };

  constructor(backend: Backend, notices: Notices) {
    this.backend = backend;
    this.notices = notices;
  }

  read(key: string): string | null {
    const [stored, own] = [this.storedText(key), this.unsaved.get(key)];
    // What another tab has written since the failure is the later word.
    return own && (stored === null || stored === own.storedThen) ? own.text : stored;
  }

  /** Returns whether the text will outlast the tab. If not, it is kept in memory, and tried again with later writes. */
  write(key: string, text: string): boolean {
    const room = new RoomMaker(this.backend);
    const isKept = this.writeWith(room, key, text);
    if (isKept) {
      for (const [waiting, own] of [...this.unsaved]) {
        if (this.read(waiting) === own.text) this.writeWith(room, waiting, own.text);
      }
    } else {
      this.unsaved.set(key, { text, storedThen: this.storedText(key) });
      this.sayOnce('cannotSave');
    }
    if (room.dropped > 0) this.sayOnce('madeRoom');
    this.noteChange();
    return isKept;
  }

  /** For an import, which tells the player itself, and keeps nothing in memory. Returns how many replays made way. */
  writeMany(writeAll: (write: Write) => void): number {
    const room = new RoomMaker(this.backend);
    writeAll((key, text) => this.writeWith(room, key, text));
    this.noteChange();
    return room.dropped;
  }

  hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** From now on, what is written to this key stays in memory. */
  protect(key: string): void {
    this.untouchable.add(key);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    if (!this.untouchable.has(key)) attempt(() => this.backend.removeItem(KEY_PREFIX + key), undefined);
    this.noteChange();
  }

  keys(startingWith: string): string[] {
    const stored = attempt(() => this.backend.keys(), [])
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
    return [...new Set([...stored, ...this.unsaved.keys()])].filter((key) => key.startsWith(startingWith));
  }

  /** Calls back with each key that another tab changes. Returns the function that stops it. */
  watchOtherTabs(listener: (key: string) => void): () => void {
    const onStorage = ({ key }: StorageEvent) => {
      if (key?.startsWith(KEY_PREFIX)) listener(key.slice(KEY_PREFIX.length));
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  }

  /** However many entries are set aside for a cause, they get one notice. */
  announceSetAside(cause: 'newer' | 'damaged', key: string): void {
    const keys = this.announced[cause];
    if (!this.notices.get().some(({ id }) => id === cause)) keys.clear();
    keys.add(key);
    this.notices.notify(cause, () => faultText()[cause]({ key: KEY_PREFIX + key, count: keys.size }));
  }

  private storedText(key: string): string | null {
    return attempt(() => this.backend.getItem(KEY_PREFIX + key), null);
  }

  private writeWith(room: RoomMaker, key: string, text: string): boolean {
    const isKept = !this.untouchable.has(key) && attempt(() => room.write(KEY_PREFIX + key, text), false);
    if (isKept) this.unsaved.delete(key);
    return isKept;
  }

  private sayOnce(fault: 'cannotSave' | 'madeRoom'): void {
    if (!this.said.has(fault)) this.notices.notify(fault, () => faultText()[fault]);
    this.said.add(fault);
  }

  private noteChange(): void {
    this.changeCount.set(this.changeCount.get() + 1);
  }
}
