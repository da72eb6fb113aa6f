import { RIVALS } from '../../src/core/characters.ts';
import { hasWon } from '../../src/core/journey.ts';
import type { Lesson } from '../../src/core/lesson.ts';
import { hashSeed } from '../../src/core/random.ts';
import type { GameId } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { playTable } from './play.ts';

/** The share of first matches that are won outright by someone who follows the lesson, and then plays like `easy`. */
export async function firstMatchWins(game: GameId, games: number, seats: 2 | 3 = 2): Promise<number> {
  const lessons: Record<string, Lesson> = await import(`../../src/games/${game}/lesson.ts`);
  const rivals = RIVALS.easy.slice(0, seats - 1);
  const [standIn, lesson] = [await GAMES[game].bots.easy(), lessons[`${game}Lesson${seats === 3 ? 'ForThree' : ''}`]];
  let wins = 0;
  for (let index = 0; index < games; index++) {
    const played = await playTable(game, { rivals }, standIn, hashSeed(2027, index), { lesson });
    if (hasWon(played) && played.view.winners.length === 1) wins++;
  }
  return wins / games;
}
