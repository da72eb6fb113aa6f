import { MIN_PLAYERS } from '../../src/core/checks.ts';
import { itemAt, range } from '../../src/core/lists.ts';
import { LEVELS, type Level } from '../../src/core/players.ts';
import { hashSeed, seededRandom } from '../../src/core/random.ts';
import type { GameId, Seat } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { playFromSeatZero } from '../journey/play.ts';

export async function winnersOf(game: GameId, levels: readonly Level[], seed: number): Promise<readonly Seat[]> {
  const bots = await Promise.all(levels.map((level) => GAMES[game].bots[level]()));
  return playFromSeatZero(game, bots, seed).view.winners;
}

export interface PlayedTable {
  readonly levels: readonly Level[];
  readonly winners: readonly Seat[];
}

/** A match at a table of any size, among two to four neighbouring levels. */
export async function playMixedTable(game: GameId, seed: number): Promise<PlayedTable> {
  const random = seededRandom(seed);
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const size = between(MIN_PLAYERS, GAMES[game].engine.maxPlayers);
  const lowest = between(0, LEVELS.length - 2);
  const highest = between(lowest + 1, LEVELS.length - 1);
  let levels: Level[] = [];
  while (new Set(levels).size < 2) levels = range(size).map(() => itemAt(LEVELS, between(lowest, highest)));
  return { levels, winners: await winnersOf(game, levels, hashSeed(seed)) };
}

/** A shared win is split. */
export const shareOf = (seat: Seat, winners: readonly Seat[]) => (winners.includes(seat) ? 1 / winners.length : 0);
