import { seededRandom } from '../../src/core/random.ts';
import type { Rules } from '../../src/core/rules.ts';
import { anyOf } from '../any-of.ts';
import { builtLibrary, type Figure, whole } from './bench.ts';

const WARM_UP_GAMES = 1000;
const GAMES = 5000;

/** Plays random three-player games, asking for a view and its legal moves each time. Returns how many moves it made. */
function playGames(rules: Rules<unknown, unknown, unknown>, games: number): number {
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

/** Moves a second on the built library, by the CPU time of the whole process. It depends on the machine, so it has no target. */
export async function measureEngine(): Promise<Figure[]> {
  return Object.entries((await builtLibrary()).games).map(([game, rules]) => {
    playGames(rules, WARM_UP_GAMES);
    const before = process.cpuUsage();
    const moves = playGames(rules, GAMES);
    const { user, system } = process.cpuUsage(before);
    return { name: `Moves a second in \`${game}\``, measured: whole((1e6 * moves) / (user + system)) };
  });
}
