import { seededRandom } from '../../src/core/random.ts';
import { anyOf } from '../any-of.ts';
import { builtLibrary, type Figure, type Library, whole } from './bench.ts';

const WARM_UP_GAMES = 1000;
const GAMES = 5000;
/** The same rules on boardgame.io, measured once. It is no dependency, so it is not rerun. */
const BOARDGAME_IO_MOVES_A_SECOND = 6000;

/** Plays random three-player games, asking for a view and its legal moves each time. Returns how many moves it made. */
function playGames(rules: Library['games']['abra'], games: number): number {
  const random = seededRandom(games);
  let moves = 0;
  for (let seed = 0; seed < games; seed++) {
    let { state } = rules.start({ players: 3, seed });
    for (let seat = rules.toAct(state); seat !== null; seat = rules.toAct(state)) {
      const legal = rules.legalMoves(rules.view(state, seat));
      state = rules.apply(state, anyOf(legal, random)).state;
      moves++;
    }
  }
  return moves;
}

/** Abra's moves a second on the built library, by the CPU time of the whole process. */
export async function measureEngine(): Promise<Figure[]> {
  const library = await builtLibrary();
  playGames(library.games.abra, WARM_UP_GAMES);
  const before = process.cpuUsage();
  const moves = playGames(library.games.abra, GAMES);
  const { user, system } = process.cpuUsage(before);
  const rate = (1e6 * moves) / (user + system);
  return [
    {
      name: "Abra's moves a second",
      measured: whole(rate),
      baseline: `about ${whole(BOARDGAME_IO_MOVES_A_SECOND)}, boardgame.io (not rerun)`,
      target: '20 times or more',
      isMet: rate >= 20 * BOARDGAME_IO_MOVES_A_SECOND,
    },
  ];
}
