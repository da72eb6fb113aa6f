import { defaultSeats } from '../src/app/tables.ts';
import { lastOf } from '../src/core/lists.ts';
import type { PlayerKind } from '../src/core/players.ts';
import { seededRandom } from '../src/core/random.ts';
import { type MatchRecord, newRecord } from '../src/core/record.ts';
import type { GameEvent, GameId, GameView } from '../src/core/rules.ts';
import { GAMES } from '../src/games/registry.ts';

const SEEDS_TRIED = 2000;

export interface Moment {
  readonly record: MatchRecord;
  /** The person's move that sets it off. */
  readonly move: string;
}

/** A move of the person's, with what they saw before it and all that came of it. */
export interface Turn<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly move: string;
  readonly view: View;
  readonly events: readonly Event[];
}

export type IsWanted = { test(turn: Turn): boolean }['test'];

/** The first such move of a person who sits before these bots and plays like one. It takes a single press. */
export async function findMoment(game: GameId, bots: readonly PlayerKind[], isWanted: IsWanted): Promise<Moment> {
  const { engine } = GAMES[game];
  const bot = await GAMES[game].bots.easy();
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const [table, random] = [newRecord(game, defaultSeats(['human', ...bots]), seed), seededRandom(seed)];
    const moves: string[] = [];
    let { state } = lastOf(engine.open({ players: table.seats.length, seed }));
    for (let seat = state.toAct; seat !== null; seat = state.toAct) {
      const view = engine.view(state, seat);
      const move = bot(view, random);
      const steps = engine.play(state, move);
      const turn = { move, view, events: steps.map(({ event }) => event) };
      if (seat === 0 && !move.startsWith('potion') && isWanted(turn)) return { record: { ...table, moves }, move };
      moves.push(move);
      state = lastOf(steps).state;
    }
  }
  throw new Error(`No match of ${game} came to the moment ${isWanted}.`);
}
