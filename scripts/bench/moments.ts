import type { PlayerKind } from '../../src/core/players.ts';
import type { GameId } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { type Moment as Found, findMoment } from '../moments.ts';

export type Moment = Found & { readonly name: string };

/** The first time that a person's move leads to an event of this type, at the game's largest table. */
async function momentOf(name: string, game: GameId, eventType: string): Promise<Moment> {
  const bots = Array<PlayerKind>(GAMES[game].engine.maxPlayers - 1).fill('easy');
  return { name, ...(await findMoment(game, bots, ({ events }) => events.some(({ type }) => type === eventType))) };
}

/** Where the most happens: every hand turned up, the marks of an exam, the sky's turn, and the winner's confetti. */
export function busyMoments(): Promise<Moment[]> {
  return Promise.all([
    momentOf('an exam is marked and the sky turns', 'abra', 'skyTurned'),
    momentOf('the last call and the confetti', 'zoo', 'ended'),
  ]);
}
