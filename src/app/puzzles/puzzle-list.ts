import { range } from '../../core/lists.ts';
import { openMatch } from '../../core/match.ts';
import type { MinedPuzzle, Puzzle } from '../../core/puzzles.ts';
import { newRecord } from '../../core/record.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { ownPerson } from '../../storage/people.ts';
import { puzzleProgress } from '../../storage/puzzles.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { nameSeats } from '../../ui/profiles.ts';

/** The rivals are masters, since the search that found the answer took them for masters. */
function puzzleFrom(storage: GameStorage, game: GameId, mined: MinedPuzzle): Puzzle {
  const { seed, players, answer } = mined;
  const moves = mined.moves.split(',').filter((move) => move !== '');
  const seatsWith = (solver: number | null) =>
    nameSeats(
      range(players).map((seat) =>
        seat === solver ? { ...ownPerson(storage), player: 'human' } : { player: 'master' },
      ),
    );
  const position = { ...newRecord(game, seatsWith(null), seed), moves };
  const { toAct } = openMatch(GAMES[game].engine, position).view(null);
  return { id: `${seed}-${players}-${moves.length}`, record: { ...position, seats: seatsWith(toAct) }, answer, mined };
}

/** A game's graded set, the easiest first. */
export async function minedPuzzles(storage: GameStorage, game: GameId): Promise<Puzzle[]> {
  return (await PAGES[game].puzzles()).map((mined) => puzzleFrom(storage, game, mined));
}

function isPlayable(game: GameId, { record, answer }: Puzzle): boolean {
  try {
    openMatch(GAMES[game].engine, { ...record, moves: [...record.moves, ...answer] });
    return record.game === game && answer.length > 0;
  } catch {
    return false;
  }
}

/** The player's mistakes that are still open. One that an import brought in damaged is left out. */
export const ownMistakes = (storage: GameStorage, game: GameId) =>
  puzzleProgress(storage, game).mistakes.filter((puzzle) => isPlayable(game, puzzle));

/** The first that was never tried, and after those the one that was missed longest ago. */
export function nextPuzzle(storage: GameStorage, game: GameId, puzzles: readonly Puzzle[]): Puzzle | undefined {
  const { solved, missed } = puzzleProgress(storage, game);
  const open = puzzles.filter(({ id }) => !solved.includes(id));
  return open.sort((first, second) => missed.indexOf(first.id) - missed.indexOf(second.id))[0];
}
