import { defaultSeats } from '../../src/app/tables.ts';
import { lastOf } from '../../src/core/lists.ts';
import { openMatch } from '../../src/core/match.ts';
import type { PlayerKind } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { type MatchRecord, newRecord } from '../../src/core/record.ts';
import type { GameId } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';

/** A person and bots at the game's largest table. */
function fullTable(game: GameId, seed: number): MatchRecord {
  const bots = Array<PlayerKind>(GAMES[game].engine.maxPlayers - 1).fill('easy');
  return newRecord(game, defaultSeats(['human', ...bots]), seed);
}

export interface Moment {
  readonly name: string;
  readonly record: MatchRecord;
  /** The person's move that sets it off. */
  readonly move: string;
}

/** The first time that a person's move leads to an event of this type, in matches played by a bot. */
async function momentOf(name: string, game: GameId, eventType: string): Promise<Moment> {
  const bot = await GAMES[game].bots.easy();
  for (let seed = 1; ; seed++) {
    const [table, random] = [fullTable(game, seed), seededRandom(seed)];
    let match = openMatch(GAMES[game].engine, table);
    for (let seat = match.view(null).toAct; seat !== null; seat = match.view(null).toAct) {
      const [record, move] = [match.record(), bot(match.view(seat), random)];
      match = openMatch(GAMES[game].engine, { ...table, moves: [...record.moves, move] });
      const beats = lastOf(match.beats);
      const isOnePress = seat === 0 && !move.startsWith('potion');
      if (isOnePress && beats.some(({ event }) => event.type === eventType)) return { name, record, move };
    }
  }
}

/** Where the most happens: every hand turned up, the marks of an exam, the sky's turn, and the winner's confetti. */
export function busyMoments(): Promise<Moment[]> {
  return Promise.all([
    momentOf('an exam is marked and the sky turns', 'abra', 'skyTurned'),
    momentOf('the last call and the confetti', 'zoo', 'ended'),
  ]);
}
