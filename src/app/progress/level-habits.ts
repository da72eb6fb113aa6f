import { LEVELS, type Level } from '../../core/players.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { isWin, resultsOf } from '../../storage/statistics.ts';
import { commonText } from '../../text/en/common.ts';

/** What to say of each level: its habit once it has been beaten, as with a rival of the journey. */
export function levelHabits(game: GameId): Record<Level, string> {
  const beaten = new Set(resultsOf(game).flatMap((result) => (isWin(result) ? result.against : [])));
  const lineOf = (level: Level) => (beaten.has(level) ? PAGES[game].about().habits[level] : commonText().unknownHabit);
  return Object.fromEntries(LEVELS.map((level) => [level, lineOf(level)])) as Record<Level, string>;
}
