import { openMatch } from '../core/match.ts';
import type { GameView } from '../core/rules.ts';
import { GAMES } from '../games/registry.ts';
import type { Save } from '../storage/saves.ts';

/** How a saved match stands. Null for one whose moves are damaged: opening it says so, and sets it aside. */
export function outcomeOf({ record }: Save): GameView | null {
  try {
    return openMatch(GAMES[record.game].engine, record).view(null);
  } catch {
    return null;
  }
}
