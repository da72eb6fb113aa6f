import { authorshipOf } from '../core/authorship.ts';
import { openMatch } from '../core/match.ts';
import { GAMES } from '../games/registry.ts';
import type { Save } from '../storage/saves.ts';
import { countResult } from '../storage/statistics.ts';
import type { GameStorage } from '../storage/storage.ts';

/** Stores the result of a match that is over, unless it has one. */
export function countMatch(storage: GameStorage, save: Save): void {
  const { engine } = GAMES[save.record.game];
  countResult(storage, save, openMatch(engine, save.record).view(null).winners, authorshipOf(engine, save.record));
}

/** Counts a match that is over, and has it credited with all that it earns. */
export function finishMatch(storage: GameStorage, save: Save): void {
  countMatch(storage, save);
  // If this cannot be fetched now, the map or the statistics credit the match when they next open.
  import('./progress/credit.ts').then(({ creditMatch }) => creditMatch(storage, save)).catch(() => {});
}
