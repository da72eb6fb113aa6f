import { seededRandom } from '../../../src/core/random.ts';
import { easy as abraBot } from '../../../src/games/abra/bots/easy.ts';
import { abraEngine } from '../../../src/games/abra/engine/index.ts';
import { easy as zooBot } from '../../../src/games/zoo/bots/easy.ts';
import { zooEngine } from '../../../src/games/zoo/engine/index.ts';

export const GAMES = ['abra', 'zoo'];

const ENGINES = { abra: abraEngine, zoo: zooEngine };
const BOTS = { abra: abraBot, zoo: zooBot };
const NAMES = ['Mei', 'Ben', 'Cleo', 'Dev', 'Eun', 'Finn'];
const SEEDS_TRIED = 300;

/** A record with no moves. `players` are the seats' kinds, such as `['human', 'easy']`. */
export function recordOf(game, players, { seed = 1, names = NAMES, ...rest } = {}) {
  const seats = players.map((player, seat) => ({ name: names[seat], player }));
  return { format: 1, game, seed, seats, moves: [], ...rest };
}

/** The engine's state after a record's last move. */
export function stateOf({ game, seats, seed, options, deal, moves }) {
  const engine = ENGINES[game];
  const { state } = engine.open({ players: seats.length, seed, options, deal }).at(-1);
  return moves.reduce((before, move) => engine.play(before, move).at(-1).state, state);
}

/** What the seat to act sees after a record's last move, and its legal moves. */
export function turnOf(record, state = stateOf(record)) {
  const engine = ENGINES[record.game];
  const view = engine.view(state, state.toAct);
  return { state, view, legal: engine.legalMoves(view), isPerson: record.seats[state.toAct]?.player === 'human' };
}

/** A bot's move after a record's last. */
export const adviceOn = (record, random) => BOTS[record.game](turnOf(record).view, random);

/** Lets a bot play every seat to the end. Each turn is as `turnOf` gives it, with `record`, `move` and `after`. */
function turnsOf(start) {
  const random = seededRandom(start.seed);
  const turns = [];
  for (let record = start, state = stateOf(start); state.toAct !== null; ) {
    const turn = turnOf(record, state);
    const move = BOTS[start.game](turn.view, random);
    state = ENGINES[start.game].play(state, move).at(-1).state;
    turns.push({ ...turn, record, move, after: state });
    record = { ...record, moves: [...record.moves, move] };
  }
  return turns;
}

/** The first turn for which `isWanted` holds, in this record's match or else in one of the next seeds'. */
export function turnWhere(start, isWanted) {
  for (let seed = start.seed; seed < start.seed + SEEDS_TRIED; seed++) {
    const turn = turnsOf({ ...start, seed }).find(isWanted);
    if (turn) return turn;
  }
  throw new Error(`No match of ${start.game} came to the moment ${isWanted}.`);
}

/** The record up to the first turn for which `isWanted` holds. */
export const recordWhere = (start, isWanted) => turnWhere(start, isWanted).record;

/** A whole match, less its last `movesLeft` moves. */
export function finished(start, movesLeft = 0) {
  const { record, move } = turnsOf(start).at(-1);
  return { ...record, moves: [...record.moves, move].slice(0, Math.max(0, record.moves.length + 1 - movesLeft)) };
}
