import { expect, test } from 'vitest';
import { zooClaims } from '../../src/games/zoo/claims.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { games } from '../../src/index.ts';
import { randomGame, stepsOf } from '../engines/random-play.ts';

test('the verdict on the guesses is due from its own call’s verdict until the next move, and at no other time', () => {
  const options = { players: 4, seed: 2 };
  const { moves } = randomGame(games.zoo, options);
  const eventsAfter = (count) => stepsOf(zooEngine, options, moves.slice(0, count)).map(({ event }) => event);
  const log = eventsAfter(moves.length);
  const calls = moves.flatMap((move, index) => (move === 'call' ? [index + 1] : []));
  expect(calls.length).toBeGreaterThan(3);
  for (const moveCount of calls) {
    const events = eventsAfter(moveCount);
    const verdict = events.findLastIndex(({ type }) => type === 'judged');
    const due = log.map((_, last) => zooClaims.hasShownVerdict(log.slice(0, last + 1), moveCount));
    expect(due).toEqual(log.map((_, last) => last >= verdict && last < events.length));
  }
});
