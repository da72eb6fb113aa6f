// Finds the spreads that best foretell who wins, from the scores between the rounds of samplers' games.
import { itemAt, range, repeat, sum } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { sampler } from '../../src/games/zoo/bots/players/sampler.ts';
import { SOUND } from '../../src/games/zoo/bots/players/styles.ts';
import { winShares } from '../../src/games/zoo/bots/table/standings.ts';
import { finalShares, playFast } from './fast-game.ts';

const GAMES = 1000;
const CANDIDATES = range(30).map((step) => (step + 5) / 10);
const player = sampler({ ...SOUND, guesses: 24 });

function bestSpread(players: number): number {
  const random = seededRandom(players);
  const errors = CANDIDATES.map(() => 0);
  for (const _ of range(GAMES)) {
    const standings = playFast(repeat(player, players), random);
    const [positions, shares] = [standings.slice(1), finalShares(standings)];
    CANDIDATES.forEach((spread, index) => {
      const misses = positions.flatMap((standing) =>
        winShares(standing, spread).map((chance, seat) => (chance - itemAt(shares, seat)) ** 2),
      );
      errors[index] = itemAt(errors, index) + sum(misses);
    });
  }
  return itemAt(CANDIDATES, errors.indexOf(Math.min(...errors)));
}

console.log([2, 3, 4, 5, 6].map(bestSpread));
