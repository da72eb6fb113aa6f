import { starsOf } from '../../core/journey.ts';
import { sum } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { allTables, lastOpenTable } from '../journey.ts';

export function numberedSideTables(game: GameId) {
  const { journey, sideTables } = PAGES[game];
  return sideTables.map((table, index) => ({ ...table, number: journey.length + index + 1 }));
}

/** A side table opens with the table that follows its own. */
export function openSideTables(storage: GameStorage, game: GameId) {
  const lastOpen = lastOpenTable(storage, game);
  return numberedSideTables(game).filter(({ after }) => after < lastOpen);
}

export const starsToWin = (game: GameId) => sum(allTables(game).map((table) => starsOf(table).length));
