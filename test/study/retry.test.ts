import { expect, test } from 'vitest';
import { retryFrom } from '../../src/screens/review/subject.ts';
import { openTab } from '../app/open-tab.ts';
import { finished, recordOf } from '../browser/helpers/records.ts';

const record = finished(recordOf('abra', ['human', 'human', 'easy']));

test.each([
  ['pass-and-play keeps both people', [0, 1], 1, ['human', 'human', 'easy'], 'Ben'],
  ['an online rival is replaced by a bot', [1], 1, ['hard', 'human', 'easy'], 'Ben'],
  ['a friend’s replay is played as oneself', [], 0, ['human', 'hard', 'easy'], 'You'],
  ['a bot’s seat can be tried', [0, 1], 2, ['hard', 'hard', 'human'], 'You'],
])('in a retry, %s', (_, mine, seat, players, name) => {
  const { seats, moves } = retryFrom(openTab(), { record, mine }, 4, seat);
  expect([seats.map(({ player }) => player), seats[seat].name]).toEqual([players, name]);
  expect(moves).toEqual(record.moves.slice(0, 4));
});
