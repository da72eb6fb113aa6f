import { isOneOf } from '../core/lists.ts';
import { RECORD_FORMATS } from '../core/record.ts';
import { type Backend, KEY_PREFIX, SAVE_FOLDER } from './backend.ts';

/** A finished match in the store. Its result, stars and trophies are stored apart, so only its replay goes with it. */
interface Replay {
  readonly key: string;
  readonly text: string;
  readonly savedAt: number;
}

/** When a replay was saved, or null for any other entry. A later release's matches are not ours to judge. */
export function replayDate(key: string, text: string): number | null {
  if (!key.startsWith(KEY_PREFIX + SAVE_FOLDER)) return null;
  try {
    const { format, over, savedAt } = JSON.parse(text);
    return isOneOf(RECORD_FORMATS, format) && over === true && typeof savedAt === 'number' ? savedAt : null;
  } catch {
    return null;
  }
}

/** Writes to a store that may be full, dropping its oldest replays to make room. One serves a run of writes. */
export class RoomMaker {
  /** How many replays have made way. */
  dropped = 0;
  private readonly backend: Backend;
  /** The oldest first. They are looked up once, when room first runs out. */
  private replays: Replay[] | undefined;

  constructor(backend: Backend) {
    this.backend = backend;
  }

  /** Returns whether the text was stored. If it was not, nothing has been dropped for it. */
  write(key: string, text: string): boolean {
    if (this.tryWrite(key, text)) return true;
    this.replays ??= this.findReplays();
    const date = replayDate(key, text) ?? Infinity;
    const gone: Replay[] = [];
    for (const replay of this.replays) {
      if (replay.savedAt >= date) break;
      if (replay.key === key || this.backend.getItem(replay.key) !== replay.text) continue;
      this.backend.removeItem(replay.key);
      gone.push(replay);
      if (!this.tryWrite(key, text)) continue;
      this.dropped += gone.length;
      return true;
    }
    for (const replay of gone) this.tryWrite(replay.key, replay.text);
    return false;
  }

  private tryWrite(key: string, text: string): boolean {
    try {
      this.backend.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  private findReplays(): Replay[] {
    const found = this.backend.keys().flatMap((key) => {
      const text = this.backend.getItem(key) ?? '';
      const savedAt = replayDate(key, text);
      return savedAt === null ? [] : [{ key, text, savedAt }];
    });
    return found.sort((first, second) => first.savedAt - second.savedAt);
  }
}
