import { IllegalMove } from '../../core/checks.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import { hashSeed, STREAMS, seededRandom } from '../../core/random.ts';
import { MAX_MOVES } from '../../core/record.ts';
import type { GameView, Random } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { type Entrant, messageOf } from './entrants.ts';
import type { Contest } from './options.ts';

function askForMove(entrant: Entrant, view: GameView, random: Random): string {
  const move = entrant.choose(view, random);
  if (typeof move === 'string') return move;
  throw new IllegalMove(move instanceof Promise ? 'a promise' : move, 'a bot must return its move as a string');
}

/** Plays one game of a contest, and returns the winners by their places in its list of bots. */
export function playGame({ game, seed }: Contest, entrants: readonly Entrant[], index: number): number[] {
  const engine = GAMES[game].engine;
  const players = entrants.length;
  const placeAt = (seat: number) => (seat + index) % players;
  const dealSeed = hashSeed(STREAMS.arena, seed, index);
  const randoms = entrants.map((_, seat) => seededRandom(STREAMS.arena, seed, index, seat));
  const where = `Game ${index + 1} (deal seed ${dealSeed})`;

  let { state } = lastOf(engine.open({ players, seed: dealSeed }));
  for (let moves = 0; state.toAct !== null; moves++) {
    if (moves === MAX_MOVES) throw new Error(`${where} is not over after ${MAX_MOVES.toLocaleString('en')} moves.`);
    const seat = state.toAct;
    const entrant = itemAt(entrants, placeAt(seat));
    try {
      state = lastOf(engine.play(state, askForMove(entrant, engine.view(state, seat), itemAt(randoms, seat)))).state;
    } catch (error) {
      const cause = error instanceof IllegalMove ? error.message : `the bot threw: ${messageOf(error)}`;
      throw new Error(`${where}, move ${moves + 1}, by ${entrant.name} in seat ${seat}: ${cause}`);
    }
  }
  return state.winners.map(placeAt);
}
