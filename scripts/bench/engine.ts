import { itemAt } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';

type Library = typeof import('../../src/index.ts');

const WARM_UP_GAMES = 1000;

/** Plays random three-player games, asking for a view and its legal moves each time. Returns how many moves it made. */
function playGames(rules: Library['games']['abra'], games: number): number {
  const random = seededRandom(games);
  let moves = 0;
  for (let seed = 0; seed < games; seed++) {
    let { state } = rules.start({ players: 3, seed });
    for (let seat = rules.toAct(state); seat !== null; seat = rules.toAct(state)) {
      const legal = rules.legalMoves(rules.view(state, seat));
      state = rules.apply(state, itemAt(legal, Math.floor(random() * legal.length))).state;
      moves++;
    }
  }
  return moves;
}

/** Abra's moves a second on the built library, by the wall clock. */
export async function measureAbraMovesPerSecond(games = 5000): Promise<number> {
  const library: Library = await import(new URL('../../lib/index.js', import.meta.url).href);
  playGames(library.games.abra, WARM_UP_GAMES);
  const start = performance.now();
  const moves = playGames(library.games.abra, games);
  return Math.round((1000 * moves) / (performance.now() - start));
}
