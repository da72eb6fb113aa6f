import { parse } from 'node:path';
import { IllegalMove } from '../../core/checks.ts';
import { isOneOf, itemAt, lastOf } from '../../core/lists.ts';
import { characters, LEVELS, MAX_NAME_LENGTH, type SeatEntry } from '../../core/players.ts';
import { hashSeed, STREAMS, seededRandom } from '../../core/random.ts';
import { MAX_MOVES, type MatchRecord, newRecord } from '../../core/record.ts';
import type { GameView, Random } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import type { Entrant } from './entrants.ts';
import { describeThrow } from './faults.ts';
import type { Contest } from './options.ts';

function askForMove(entrant: Entrant, view: GameView, random: Random): string {
  const move = entrant.choose(view, random);
  if (typeof move === 'string') return move;
  throw new IllegalMove(move instanceof Promise ? 'a promise' : move, 'a bot must return its move as a string');
}

/** A record knows only our own levels, so anyone else's bot is a person there, named after its file. */
function seatOf({ name }: Entrant): SeatEntry {
  if (isOneOf(LEVELS, name)) return { name, player: name };
  return { name: characters(parse(name).name).slice(0, MAX_NAME_LENGTH).join(''), player: 'human' };
}

/** The record has every legal move. `winners` are places in the contest's list of bots. */
export type PlayedGame = { readonly record: MatchRecord } & (
  | { readonly winners: number[] }
  | { readonly fault: string }
);

export function playGame({ game, seed, options }: Contest, entrants: readonly Entrant[], index: number): PlayedGame {
  const engine = GAMES[game].engine;
  const players = entrants.length;
  const placeAt = (seat: number) => (seat + index) % players;
  const seated = entrants.map((_, seat) => itemAt(entrants, placeAt(seat)));
  const dealSeed = hashSeed(STREAMS.arena, seed, index);
  const randoms = entrants.map((_, seat) => seededRandom(STREAMS.arena, seed, index, seat));
  const where = `Game ${index + 1} (deal seed ${dealSeed})`;
  const moves: string[] = [];
  const record = { ...newRecord(game, seated.map(seatOf), dealSeed, options), moves };

  let { state } = lastOf(engine.open({ players, seed: dealSeed, options }));
  for (let seat = state.toAct; seat !== null; seat = state.toAct) {
    if (moves.length === MAX_MOVES) {
      return { record, fault: `${where} is not over after ${MAX_MOVES.toLocaleString('en')} moves` };
    }
    const entrant = itemAt(seated, seat);
    try {
      const move = askForMove(entrant, engine.view(state, seat), itemAt(randoms, seat));
      state = lastOf(engine.play(state, move)).state;
      moves.push(move);
    } catch (error) {
      const cause = error instanceof IllegalMove ? error.message : `the bot threw: ${describeThrow(error)}`;
      return { record, fault: `${where}, move ${moves.length + 1}, by ${entrant.name} in seat ${seat}: ${cause}` };
    }
  }
  return { record, winners: state.winners.map(placeAt) };
}
