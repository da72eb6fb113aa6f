import { openMatch } from '../core/match.ts';
import { GAMES } from '../games/registry.ts';
import type { Save } from '../storage/saves.ts';
import { countResult } from '../storage/statistics.ts';

/** Counts a match that is over, and has it credited with all that it earns. */
export function finishMatch(save: Save): void {
  countResult(save, openMatch(GAMES[save.record.game].engine, save.record).view(null).winners);
  // If this cannot be fetched now, the map or the statistics credit the match when they next open.
  import('./progress/credit.ts').then(({ creditMatch }) => creditMatch(save)).catch(() => {});
}
