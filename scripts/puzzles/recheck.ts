// Checks a game's puzzles again on fresh guesses, and drops those that fail: tsx scripts/puzzles/recheck.ts GAME
import { isOneOf, repeat } from '../../src/core/lists.ts';
import { openMatch } from '../../src/core/match.ts';
import { STREAMS, seededRandom } from '../../src/core/random.ts';
import { newRecord } from '../../src/core/record.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { readPuzzles, writePuzzles } from './puzzles-file.ts';
import type { PuzzleSearch } from './search.ts';

const [game] = process.argv.slice(2);
if (!isOneOf(GAME_IDS, game)) throw new Error('Usage: recheck.ts GAME');
const { search }: { search: PuzzleSearch } = await import(`../${game}/puzzle-search.ts`);

const kept = readPuzzles(game).flatMap((puzzle) => {
  const { seed, players, moves, answer } = puzzle;
  const seats = repeat({ name: '', player: 'master' as const }, players);
  const match = openMatch(GAMES[game].engine, { ...newRecord(game, seats, seed), moves: moves.split(',') });
  const solution = search.check(match.view(match.view(null).toAct), answer, seededRandom(STREAMS.coach, seed));
  console.log(`seed ${seed}: ${solution ? 'kept' : 'dropped'}`);
  return solution ? [{ ...puzzle, ...solution }] : [];
});
writePuzzles(game, kept);
